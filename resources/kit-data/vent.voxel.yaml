format: 1
texture: kit/voxels.png
sheet: [8, 3]
tile: 10
durability: 16
surface: metal
sound: kit/clang.ogg
