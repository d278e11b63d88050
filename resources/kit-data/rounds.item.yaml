format: 1
name: Rifle rounds
type: ammo
model: kit/ammo_box.glb
icon: kit/ammo_box_icon.png
amount: 60
ammo: rounds
