format: 1
name: Pistol bullets
type: ammo
model: kit/ammo_box.glb
icon: kit/ammo_box_icon.png
amount: 24
ammo: bullets
