format: 1
name: Swift boots
type: equipment
sound: kit/equip.ogg
model: kit/boots.glb
slot: feet
speed: 0.15
