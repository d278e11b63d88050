format: 1
glow: 1
durability: 6
sound: kit/shatter.ogg
