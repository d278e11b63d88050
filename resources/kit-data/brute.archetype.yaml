format: 1
role: enemy
model: kit/brute.glb
height: 2.2
health: 120
armour: 40
speed: 2.8
jump_height: 0
damage: 18
reach: 1.4
strike_time: 1.3
heavy_interval: 9
voice_pitch: 0.7
drops: kit/gear.loot.yaml
clip_events:
  - {action: strike, event: sound, at: 0.05, sound: kit/growl.ogg}
