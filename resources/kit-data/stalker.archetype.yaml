format: 1
role: enemy
model: kit/stalker.glb
height: 1.8
health: 30
speed: 4
damage: 5
notice_radius: 16
forget_radius: 24
keep_distance: 8
voice_pitch: 0.85
gear:
  - {item: kit/pistol.item.yaml}
endless_ammo: true
drops: kit/supplies.loot.yaml
