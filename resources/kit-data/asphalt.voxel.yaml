format: 1
texture: kit/voxels.png
sheet: [8, 3]
tile: 5
durability: 120
