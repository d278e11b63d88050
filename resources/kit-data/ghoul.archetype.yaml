format: 1
role: enemy
model: kit/ghoul.glb
drops: kit/scraps.loot.yaml
