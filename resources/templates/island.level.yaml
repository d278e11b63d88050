format: 1
entities:
  birds:
    name: Birds
    ambience: {volume: 0.4, size: [90, 90], height: 60, fade: 25}
  clouds:
    name: Clouds
    position: [0, 1.5, 0]
    clouds: {}
  island:
    name: Island
    terrain:
      heightmap: kit/island.png
      size: [192, 192]
      height: 48
      base: -6
      layers:
        - {name: Grass, color: [0.21, 0.47, 0.09], surface: grass}
        - {name: Sand, color: [0.82, 0.68, 0.4], mottle: 0.06, surface: sand, automatic: true, heights: [-10, 1.7]}
        - {name: Rock, color: [0.34, 0.3, 0.28], mottle: 0.3, surface: stone, automatic: true, slope: [42, 90]}
        - {name: Dirt, color: [0.52, 0.35, 0.17], mottle: 0.1}
        - {name: Moss, color: [0.09, 0.27, 0.06], mottle: 0.2, surface: grass}
      plants:
        - {name: Tree, model: kit/tree.glb, density: 1.3, trunk: 0.35, sway: 0.015, heights: [2.2, 9], automatic: true, cover: 0.65}
        - {name: Pine, model: kit/pine.glb, density: 4, trunk: 0.3, sway: 0.015, heights: [3.3, 40], automatic: true, cover: 0.3}
        - {name: Palm, model: kit/palm.glb, density: 2, trunk: 0.3, sway: 0.04, heights: [1.2, 2], automatic: true}
        - {name: Rock, model: kit/rock.glb, density: 0.6, scale: [0.6, 1.8], lean: 1, reach: 200, heights: [0.2, 40], automatic: true, cover: 0.4}
        - {name: Bush, model: kit/bush.glb, density: 2, solid: false, reach: 120, sway: 0.04, heights: [2, 40], automatic: true, cover: 0.35}
        - {name: Grass, model: kit/grass.glb, density: 50, solid: false, scale: [0.7, 1.4], lean: 1, reach: 30, sway: 0.25, outline: false, heights: [1.9, 40], automatic: true, cover: 0.6, soil: unpainted}
  music:
    name: Music
    music: {}
  sea:
    name: Sea
    position: [0, 0.6, 0]
    water: {}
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
  surf:
    name: Surf
    ambience: {sound: kit/ambience_sea.ogg, volume: 0.25, everywhere: true}
