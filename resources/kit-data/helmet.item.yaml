format: 1
name: Helmet
type: equipment
sound: kit/equip.ogg
model: kit/helmet.glb
icon: kit/helmet_icon.png
slot: head
protection: 0.15
