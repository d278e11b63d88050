format: 1
name: Health
type: health
model: kit/heart.glb
icon: kit/heart_icon.png
sound: kit/heal.ogg
amount: 35
