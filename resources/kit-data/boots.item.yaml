format: 1
name: Swift boots
type: equipment
sound: kit/equip.ogg
model: kit/boots.glb
icon: kit/boots_icon.png
slot: feet
speed: 0.15
