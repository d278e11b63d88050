format: 1
style: melee
grip: two_handed
model: kit/hammer.glb
damage: 22
range: 1.8
fire_rate: 0.625
scenery_damage: 20
