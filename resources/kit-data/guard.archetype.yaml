format: 1
role: ally
model: kit/guard.glb
health: 80
armour: 30
speed: 4.4
damage: 14
strike_time: 0.8
