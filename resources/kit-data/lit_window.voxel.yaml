format: 1
texture: kit/voxels.png
sheet: [8, 3]
tile: 14
glow: 0.8
clear_from_indoors: true
durability: 2
sound: kit/shatter.ogg
