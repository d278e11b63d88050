format: 1
name: Armour
type: armour
model: kit/shield.glb
icon: kit/shield_icon.png
amount: 50
