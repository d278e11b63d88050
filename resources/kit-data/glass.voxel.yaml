format: 1
texture: kit/voxels.png
sheet: [8, 3]
tile: 15
clear_from_indoors: true
durability: 2
sound: kit/shatter.ogg
