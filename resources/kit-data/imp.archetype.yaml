format: 1
role: enemy
model: kit/imp.glb
height: 1.1
health: 18
speed: 5.6
damage: 4
reach: 0.8
strike_time: 0.5
voice_pitch: 1.6
wander_radius: 10
rest_time: 0.8
drops: kit/scraps.loot.yaml
clip_events:
  - {action: strike, event: sound, at: 0.05, sound: kit/growl.ogg}
