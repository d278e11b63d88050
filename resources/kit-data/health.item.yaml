format: 1
name: Health
type: health
model: kit/heart.glb
sound: kit/heal.ogg
amount: 35
