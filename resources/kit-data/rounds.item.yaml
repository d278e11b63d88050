format: 1
name: Rifle rounds
type: ammo
model: kit/ammo_box.glb
amount: 60
ammo: rounds
