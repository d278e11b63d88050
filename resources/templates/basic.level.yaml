format: 1
entities:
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
