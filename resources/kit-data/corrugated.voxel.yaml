format: 1
texture: kit/voxels.png
sheet: [8, 3]
tile: 4
durability: 26
surface: metal
sound: kit/clang.ogg
