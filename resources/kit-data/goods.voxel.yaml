format: 1
texture: kit/voxels.png
sheet: [8, 3]
tile: 13
durability: 3
sound: kit/shatter.ogg
