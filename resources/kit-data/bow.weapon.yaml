format: 1
style: bow
damage: 45
range: 150
fire_rate: 4
draw_time: 0.55
accuracy: 0.94
projectile_speed: 45
