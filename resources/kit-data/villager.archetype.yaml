format: 1
role: neutral
model: kit/villager.glb
voice_pitch: 1.2
