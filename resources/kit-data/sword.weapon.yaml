format: 1
style: melee
damage: 25
range: 1.7
fire_rate: 2.2
scenery_damage: 2
