format: 1
name: Padded vest
type: equipment
sound: kit/equip.ogg
model: kit/vest.glb
slot: body
health: 25
protection: 0.1
