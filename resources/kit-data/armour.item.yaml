format: 1
name: Armour
type: armour
model: kit/shield.glb
amount: 50
