format: 1
role: ally
model: kit/archer.glb
height: 1.75
health: 50
speed: 4.6
damage: 6
reach: 1
strike_time: 0.8
notice_radius: 18
forget_radius: 26
keep_distance: 8
voice_pitch: 1.15
gear:
  - {item: kit/bow.item.yaml}
endless_ammo: true
