format: 1
name: Rifle
type: weapon
model: kit/rifle.glb
icon: kit/rifle_icon.png
sound: kit/equip.ogg
weapon: kit/rifle.weapon.yaml
amount: 90
