format: 1
role: boss
model: kit/warden.glb
armour: 50
jump_height: 0
voice_pitch: 0.55
