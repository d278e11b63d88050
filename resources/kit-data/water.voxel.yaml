format: 1
texture: kit/voxels.png
sheet: [8, 3]
tile: 20
glow: 0.5
durability: 10
surface: water
sound: kit/splash.ogg
