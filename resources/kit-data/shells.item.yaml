format: 1
name: Shotgun shells
type: ammo
model: kit/ammo_box.glb
icon: kit/ammo_box_icon.png
amount: 12
ammo: shells
