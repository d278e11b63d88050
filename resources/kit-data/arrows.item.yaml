format: 1
name: Arrows
type: ammo
model: kit/quiver.glb
amount: 10
ammo: arrows
