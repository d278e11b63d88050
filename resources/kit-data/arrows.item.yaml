format: 1
name: Arrows
type: ammo
model: kit/quiver.glb
icon: kit/quiver_icon.png
amount: 10
ammo: arrows
