format: 1
name: Shotgun
type: weapon
model: kit/shotgun.glb
icon: kit/shotgun_icon.png
sound: kit/equip.ogg
weapon: kit/shotgun.weapon.yaml
amount: 18
