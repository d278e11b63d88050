format: 1
name: Shotgun
type: weapon
model: kit/shotgun.glb
sound: kit/equip.ogg
weapon: kit/shotgun.weapon.yaml
amount: 18
