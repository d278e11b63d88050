format: 1
texture: kit/voxels.png
sheet: [8, 3]
tile: 17
durability: 3
surface: grass
sound: kit/rustle.ogg
