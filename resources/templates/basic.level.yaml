format: 1
entities:
  floor:
    name: Floor
    position: [0, -0.5, 0]
    blockout: {size: [16, 0.5, 16]}
  sky:
    name: Sky
    position: [-3, 6, -6]
    sky: {}
  start:
    name: Player start
    player_start: {}
  sun:
    name: Sun
    position: [3, 6, -6]
    rotation: [-48, 35, 0]
    sun: {}
