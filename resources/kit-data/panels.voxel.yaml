format: 1
texture: kit/voxels.png
sheet: [8, 3]
tile: 3
durability: 32
