# Three keys lie in the forest, on the hill and on the shore. They wake the Warden in the ring of pillars.
format: 1
entities:
  arena:
    name: Arena
  birds:
    name: Birds
    ambience: {volume: 0.4, size: [90, 90], height: 60, fade: 25}
  clouds:
    name: Clouds
    position: [0, 1.5, 60]
    clouds: {clearing: 200}
  fence1:
    name: Fence 1
    parent: village
    position: [6, 3, 32]
    rotation: [0, 10, 0]
    model: {asset: kit/fence.glb}
  fence2:
    name: Fence 2
    parent: village
    position: [8, 3, 31.7]
    rotation: [0, 10, 0]
    model: {asset: kit/fence.glb}
  fence3:
    name: Fence 3
    parent: village
    position: [10, 3, 31.4]
    rotation: [0, 10, 0]
    model: {asset: kit/fence.glb}
  fence4:
    name: Fence 4
    parent: village
    position: [-5, 3, 8]
    model: {asset: kit/fence.glb}
  fence5:
    name: Fence 5
    parent: village
    position: [-7, 3, 8]
    model: {asset: kit/fence.glb}
  fence6:
    name: Fence 6
    parent: village
    position: [5, 3, 8]
    model: {asset: kit/fence.glb}
  fence7:
    name: Fence 7
    parent: village
    position: [7, 3, 8]
    model: {asset: kit/fence.glb}
  forest:
    name: Forest
  forest-fireflies:
    name: Fireflies
    parent: forest
    position: [-36, 4, 2]
    emitter: {effect: kit/fireflies.effect.yaml}
  forest-ghouls:
    name: Forest ghouls
    parent: forest
    position: [-40, 4, 1.5]
    spawn_source: {radius: 5, max_alive: 3, interval: 7, notice_radius: 9, forget_radius: 15}
  forest-key:
    name: Forest key
    parent: forest
    position: [-38, 4, 0]
    pickup: {item: key}
  heart1:
    name: Heart 1
    parent: village
    position: [-3, 3, 12]
    pickup: {item: health}
  heart2:
    name: Heart 2
    parent: forest
    position: [-27, 3.64, 8]
    pickup: {item: health}
  heart3:
    name: Heart 3
    parent: hill
    position: [26, 7.09, 6]
    pickup: {item: health}
  heart4:
    name: Heart 4
    parent: arena
    position: [-4, 7, -23]
    pickup: {item: health}
  heart5:
    name: Heart 5
    parent: arena
    position: [4, 7, -23]
    pickup: {item: health}
  hill:
    name: Hill
  hill-ghouls:
    name: Hill ghouls
    parent: hill
    position: [36, 11, -0.5]
    spawn_source: {radius: 5, max_alive: 2, interval: 7, notice_radius: 9, forget_radius: 15}
  hill-key:
    name: Hill key
    parent: hill
    position: [38, 11, -2]
    pickup: {item: key}
  house1:
    name: House 1
    parent: village
    position: [-11, 3, 27]
    rotation: [0, 114, 0]
    model: {asset: kit/cottage.glb}
  house2:
    name: House 2
    parent: village
    position: [11, 3, 26]
    rotation: [0, -110, 0]
    model: {asset: kit/house.glb}
  house2-smoke:
    name: Smoke
    parent: house2
    position: [1.45, 5.9, -0.9]
    emitter: {effect: kit/smoke.effect.yaml}
  house3:
    name: House 3
    parent: village
    position: [-10, 3, 14]
    rotation: [0, 51, 0]
    model: {asset: kit/house.glb}
  house3-smoke:
    name: Smoke
    parent: house3
    position: [1.45, 5.9, -0.9]
    emitter: {effect: kit/smoke.effect.yaml}
  house4:
    name: House 4
    parent: village
    position: [11, 3, 14]
    rotation: [0, -54, 0]
    model: {asset: kit/house.glb}
  house4-smoke:
    name: Smoke
    parent: house4
    position: [1.45, 5.9, -0.9]
    emitter: {effect: kit/smoke.effect.yaml}
  house5:
    name: Barn
    parent: village
    position: [-13, 3, 37]
    rotation: [0, 139, 0]
    model: {asset: kit/barn.glb}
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
        - {name: Pine, model: kit/pine.glb, density: 4, trunk: 0.3, sway: 0.015, heights: [2, 40], automatic: true, soil: layer_5}
        - {name: Palm, model: kit/palm.glb, density: 2, trunk: 0.3, sway: 0.04, heights: [1.2, 2], automatic: true}
        - {name: Rock, model: kit/rock.glb, density: 0.6, scale: [0.6, 1.8], lean: 1, reach: 200, heights: [0.2, 40], automatic: true, cover: 0.4}
        - {name: Bush, model: kit/bush.glb, density: 2, solid: false, reach: 120, sway: 0.04, heights: [2, 40], automatic: true, cover: 0.35}
        - {name: Grass, model: kit/grass.glb, density: 130, solid: false, scale: [0.7, 1.4], lean: 1, reach: 30, sway: 0.25, outline: false, heights: [1.9, 40], automatic: true, cover: 0.6, soil: unpainted}
      paths:
        - {width: 3, points: [{at: [1, 1.23, 58]}, {at: [-1, 2.97, 47]}, {at: [0, 3, 35]}, {at: [-1, 3, 22]}, {at: [0, 3, 10]}, {at: [-2, 3.39, -2]}, {at: [1, 6.04, -11]}, {at: [0, 7, -19]}]}
        - {width: 2.4, points: [{at: [-1, 3, 20.5]}, {at: [-12, 3, 20.5]}, {at: [-21, 3.01, 15]}, {at: [-27, 3.64, 8]}, {at: [-33, 4, 3]}]}
        - {width: 2.4, points: [{at: [0, 3, 19]}, {at: [10, 3, 19.8]}, {at: [19, 3, 16]}, {at: [26, 7.09, 6]}, {at: [34, 11, 1]}]}
        - {width: 5, points: [{at: [1, 1.5, 56]}, {at: [1, 1.6, 68]}, {at: [-1, 1.7, 82]}, {at: [0, 2.3, 96]}]}
        - {width: 2, points: [{at: [0, 3, 37]}, {at: [10, 3, 38]}, {at: [18, 2.91, 42]}, {at: [24, 2.56, 45]}]}
  lantern1:
    name: Lantern 1
    parent: village
    position: [-3.4, 3, 16.5]
    model: {asset: kit/lantern.glb}
  lantern1-light:
    name: Light 1
    parent: lantern1
    position: [0.56, 1.9, 0]
    point_light: {intensity: 1, reach: 5, flicker: 0.4}
  lantern2:
    name: Lantern 2
    parent: village
    position: [3, 3, 27.5]
    rotation: [0, 180, 0]
    model: {asset: kit/lantern.glb}
  lantern2-light:
    name: Light 2
    parent: lantern2
    position: [0.56, 1.9, 0]
    point_light: {intensity: 1, reach: 5, flicker: 0.4}
  lantern3:
    name: Lantern 3
    parent: village
    position: [-3, 3, 41]
    model: {asset: kit/lantern.glb}
  lantern3-light:
    name: Light 3
    parent: lantern3
    position: [0.56, 1.9, 0]
    point_light: {intensity: 1, reach: 5, flicker: 0.4}
  music:
    name: Music
    music: {}
  pillar1:
    name: Pillar 1
    parent: arena
    position: [7.78, 7, -22.22]
    rotation: [0, -135, 0]
    model: {asset: kit/pillar.glb}
  pillar2:
    name: Pillar 2
    parent: arena
    position: [11, 7, -30]
    rotation: [0, -90, 0]
    model: {asset: kit/pillar.glb}
  pillar3:
    name: Pillar 3
    parent: arena
    position: [7.78, 7, -37.78]
    rotation: [0, -45, 0]
    model: {asset: kit/pillar.glb}
  pillar4:
    name: Pillar 4
    parent: arena
    position: [0, 7, -41]
    model: {asset: kit/pillar.glb}
  pillar5:
    name: Pillar 5
    parent: arena
    position: [-7.78, 7, -37.78]
    rotation: [0, 45, 0]
    model: {asset: kit/pillar.glb}
  pillar6:
    name: Pillar 6
    parent: arena
    position: [-11, 7, -30]
    rotation: [0, 90, 0]
    model: {asset: kit/pillar.glb}
  pillar7:
    name: Pillar 7
    parent: arena
    position: [-7.78, 7, -22.22]
    rotation: [0, 135, 0]
    model: {asset: kit/pillar.glb}
  rules:
    name: Rules
    position: [0, 22, 0]
    rules: {keys: 3, win: boss}
  sea:
    name: Sea
    position: [0, 0.6, 0]
    water: {}
  shoal:
    name: Shoal under the town
    position: [0, 0, 142]
    terrain:
      samples: [81, 73]
      size: [160, 144]
      height: 16
      base: -10
      layers:
        - {name: Sand, color: [0.82, 0.68, 0.4], mottle: 0.06, surface: sand}
        - {name: Grass, color: [0.21, 0.47, 0.09], surface: grass, automatic: true, heights: [1.9, 40]}
      plants:
        - {name: Palm, model: kit/palm.glb, density: 3, trunk: 0.3, sway: 0.04, heights: [1.1, 2], automatic: true}
  shore:
    name: Shore
  shore-ghouls:
    name: Shore ghouls
    parent: shore
    position: [25, 2.44, 45.5]
    spawn_source: {radius: 5, max_alive: 2, interval: 7, notice_radius: 9, forget_radius: 15}
  shore-key:
    name: Shore key
    parent: shore
    position: [27, 2.51, 44]
    pickup: {item: key}
  sky:
    name: Sky
    position: [-4, 22, 0]
    sky: {}
  start:
    name: Player start
    position: [0, 3, 33]
    player_start:
      gear:
        - {item: kit/sword.item.yaml}
        - {item: kit/bow.item.yaml}
  sun:
    name: Sun
    position: [4, 22, 0]
    rotation: [-41, 58, 0]
    sun: {}
  surf:
    name: Surf
    ambience: {sound: kit/ambience_sea.ogg, volume: 0.25, everywhere: true}
  town:
    name: Town
    position: [0, 2.5, 142]
    city: {seed: 7, size: [96, 80], floors: [2, 9], shoulder: 22}
  village:
    name: Village
  villager1:
    name: Villager 1
    parent: village
    position: [-3.5, 3, 24]
    rotation: [0, 160, 0]
    character: {role: neutral}
  villager2:
    name: Villager 2
    parent: village
    position: [5, 3, 17]
    rotation: [0, 210, 0]
    character: {role: neutral}
  warden:
    name: The Warden
    parent: arena
    position: [0, 7, -33]
    rotation: [0, 180, 0]
    character: {role: boss}
  well:
    name: Well
    parent: village
    position: [3, 3, 21]
    rotation: [0, 20, 0]
    model: {asset: kit/well.glb}
  windmill:
    name: Windmill
    parent: village
    position: [-9, 3.9, -4]
    rotation: [0, 25, 0]
    model: {asset: kit/windmill.glb}
