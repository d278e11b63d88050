format: 1
name: Hammer
type: weapon
model: kit/hammer.glb
icon: kit/hammer_icon.png
sound: kit/equip.ogg
weapon: kit/hammer.weapon.yaml
amount: 0
