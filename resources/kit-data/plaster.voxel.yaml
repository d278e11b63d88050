format: 1
texture: kit/voxels.png
sheet: [8, 3]
tile: 9
durability: 14
