format: 1
name: Targeting visor
type: equipment
sound: kit/equip.ogg
model: kit/helmet.glb
icon: kit/helmet_icon.png
slot: head
protection: 0.05
damage: 0.15
accuracy: 0.3
