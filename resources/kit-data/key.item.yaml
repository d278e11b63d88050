format: 1
name: Key
type: key
model: kit/key.glb
sound: kit/key.ogg
