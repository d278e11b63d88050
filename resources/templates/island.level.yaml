format: 1
entities:
  island:
    name: Island
    terrain: {heightmap: kit/island.png, size: [160, 160], height: 16}
  sea:
    name: Sea
    position: [0, 0.6, 0]
    model: {asset: kit/sea.glb, solid: false}
  sky:
    name: Sky
    position: [-3, 14, 16]
    sky: {}
  start:
    name: Player start
    position: [0, 3, 30]
    player_start: {}
  sun:
    name: Sun
    position: [3, 14, 16]
    rotation: [-48, 35, 0]
    sun: {}
