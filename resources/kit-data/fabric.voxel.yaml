format: 1
texture: kit/voxels.png
sheet: [8, 3]
tile: 19
durability: 6
surface: plain
