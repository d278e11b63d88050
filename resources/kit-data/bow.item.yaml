format: 1
name: Bow
type: weapon
model: kit/bow.glb
icon: kit/bow_icon.png
sound: kit/equip.ogg
weapon: kit/bow.weapon.yaml
amount: 15
