format: 1
texture: kit/voxels.png
sheet: [8, 3]
tile: 7
durability: 8
surface: wood
