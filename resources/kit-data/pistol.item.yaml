format: 1
name: Pistol
type: weapon
model: kit/pistol.glb
sound: kit/equip.ogg
weapon: kit/pistol.weapon.yaml
amount: 36
