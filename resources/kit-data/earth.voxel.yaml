format: 1
texture: kit/voxels.png
sheet: [8, 3]
tile: 17
durability: 90
surface: sand
