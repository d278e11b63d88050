format: 1
damage: 20
fire_rate: 5
shot_spread: 0.3
scenery_damage: 2
