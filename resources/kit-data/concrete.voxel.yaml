format: 1
texture: kit/voxels.png
sheet: [8, 3]
tile: 1
durability: 32
