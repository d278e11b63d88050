format: 1
name: Pistol
type: weapon
model: kit/pistol.glb
icon: kit/pistol_icon.png
sound: kit/equip.ogg
weapon: kit/pistol.weapon.yaml
amount: 36
