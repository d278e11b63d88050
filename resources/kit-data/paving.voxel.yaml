format: 1
texture: kit/voxels.png
sheet: [8, 3]
tile: 6
durability: 90
