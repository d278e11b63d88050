format: 1
name: Sword
type: weapon
model: kit/sword.glb
icon: kit/sword_icon.png
sound: kit/equip.ogg
weapon: kit/sword.weapon.yaml
amount: 0
