format: 1
name: Plate vest
type: equipment
sound: kit/equip.ogg
model: kit/vest.glb
icon: kit/vest_icon.png
slot: body
health: 40
protection: 0.3
speed: -0.08
