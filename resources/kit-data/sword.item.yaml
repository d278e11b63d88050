format: 1
name: Sword
type: weapon
model: kit/sword.glb
sound: kit/equip.ogg
weapon: kit/sword.weapon.yaml
amount: 0
