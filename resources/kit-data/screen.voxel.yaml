format: 1
texture: kit/voxels.png
sheet: [8, 3]
tile: 16
glow: 1
durability: 4
sound: kit/shatter.ogg
