format: 1
name: Padded vest
type: equipment
sound: kit/equip.ogg
model: kit/vest.glb
icon: kit/vest_icon.png
slot: body
health: 25
protection: 0.1
