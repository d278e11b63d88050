format: 1
role: enemy
model: kit/ghoul.glb
drops: kit/scraps.loot.yaml
clip_events:
  - {action: strike, event: sound, at: 0.05, sound: kit/growl.ogg}
