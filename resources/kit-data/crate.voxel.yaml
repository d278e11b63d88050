format: 1
texture: kit/voxels.png
sheet: [8, 3]
tile: 12
durability: 6
surface: wood
