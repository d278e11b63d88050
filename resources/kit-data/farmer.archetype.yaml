format: 1
role: neutral
model: kit/farmer.glb
height: 1.8
health: 55
speed: 3.7
wander_radius: 10
rest_time: 4
