format: 1
name: Key
type: key
model: kit/key.glb
icon: kit/key_icon.png
sound: kit/key.ogg
