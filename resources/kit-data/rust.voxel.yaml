format: 1
texture: kit/voxels.png
sheet: [8, 3]
tile: 18
durability: 20
surface: metal
sound: kit/clang.ogg
