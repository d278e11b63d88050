format: 1
role: boss
model: kit/warden.glb
armour: 50
jump_height: 0
voice_pitch: 0.55
clip_events:
  - {action: strike, event: sound, at: 0.05, sound: kit/growl.ogg}
