format: 1
name: Shotgun shells
type: ammo
model: kit/ammo_box.glb
amount: 12
ammo: shells
