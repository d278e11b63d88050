format: 1
name: Pistol bullets
type: ammo
model: kit/ammo_box.glb
amount: 24
ammo: bullets
