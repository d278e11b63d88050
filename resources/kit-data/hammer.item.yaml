format: 1
name: Hammer
type: weapon
model: kit/hammer.glb
sound: kit/equip.ogg
weapon: kit/hammer.weapon.yaml
amount: 0
