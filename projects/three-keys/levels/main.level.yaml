# Three keys lie in the forest, on the hill and on the shore. They wake the Warden in the ring of pillars.
format: 1
entities:
  arena:
    name: Arena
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
  forest-ghouls:
    name: Forest ghouls
    parent: forest
    position: [-40, 4, 1.5]
    spawn_source: {radius: 5, interval: 7, max_alive: 3, notice_radius: 9, forget_radius: 15}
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
    position: [-27, 3.63, 8]
    pickup: {item: health}
  heart3:
    name: Heart 3
    parent: hill
    position: [26, 6.99, 6]
    pickup: {item: health}
  heart4:
    name: Heart 4
    parent: arena
    position: [-8, 7, -22]
    pickup: {item: health}
  heart5:
    name: Heart 5
    parent: arena
    position: [8, 7, -22]
    pickup: {item: health}
  hill:
    name: Hill
  hill-ghouls:
    name: Hill ghouls
    parent: hill
    position: [36, 11, -0.5]
    spawn_source: {radius: 5, interval: 7, max_alive: 2, notice_radius: 9, forget_radius: 15}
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
    model: {asset: kit/house.glb}
  house2:
    name: House 2
    parent: village
    position: [11, 3, 26]
    rotation: [0, -110, 0]
    model: {asset: kit/house.glb}
  house3:
    name: House 3
    parent: village
    position: [-10, 3, 14]
    rotation: [0, 51, 0]
    model: {asset: kit/house.glb}
  house4:
    name: House 4
    parent: village
    position: [11, 3, 14]
    rotation: [0, -54, 0]
    model: {asset: kit/house.glb}
  house5:
    name: House 5
    parent: village
    position: [-13, 3, 37]
    rotation: [0, 139, 0]
    model: {asset: kit/house.glb}
  island:
    name: Island
    terrain: {heightmap: kit/island.png, size: [160, 160], height: 16}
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
  pine01:
    name: Pine 01
    parent: forest
    position: [-46.5, 3.07, -20.8]
    rotation: [0, 154, 0]
    scale: [0.9, 0.9, 0.9]
    model: {asset: kit/pine.glb}
  pine02:
    name: Pine 02
    parent: forest
    position: [-34, 3.8, 15.7]
    rotation: [0, -70, 0]
    scale: [0.9, 0.9, 0.9]
    model: {asset: kit/pine.glb}
  pine03:
    name: Pine 03
    parent: forest
    position: [-41.2, 3.48, -24.6]
    rotation: [0, -133, 0]
    scale: [1.1, 1.1, 1.1]
    model: {asset: kit/pine.glb}
  pine04:
    name: Pine 04
    parent: forest
    position: [-16.5, 3.12, 2.3]
    rotation: [0, 119, 0]
    scale: [1.3, 1.3, 1.3]
    model: {asset: kit/pine.glb}
  pine05:
    name: Pine 05
    parent: forest
    position: [-34.3, 3.89, -9]
    rotation: [0, -66, 0]
    scale: [0.9, 0.9, 0.9]
    model: {asset: kit/pine.glb}
  pine06:
    name: Pine 06
    parent: forest
    position: [-20.8, 4.46, -14.1]
    rotation: [0, -106, 0]
    scale: [1.1, 1.1, 1.1]
    model: {asset: kit/pine.glb}
  pine07:
    name: Pine 07
    parent: forest
    position: [-29.3, 3.23, -23.1]
    rotation: [0, 113, 0]
    scale: [1.1, 1.1, 1.1]
    model: {asset: kit/pine.glb}
  pine08:
    name: Pine 08
    parent: forest
    position: [-52.1, 2.81, 4.7]
    rotation: [0, 39, 0]
    scale: [1.2, 1.2, 1.2]
    model: {asset: kit/pine.glb}
  pine09:
    name: Pine 09
    parent: forest
    position: [-39.7, 3.73, 16.3]
    rotation: [0, 6, 0]
    model: {asset: kit/pine.glb}
  pine10:
    name: Pine 10
    parent: forest
    position: [-23.9, 3.22, 5.6]
    rotation: [0, -55, 0]
    scale: [0.9, 0.9, 0.9]
    model: {asset: kit/pine.glb}
  pine11:
    name: Pine 11
    parent: forest
    position: [-47.6, 3.84, -4.2]
    rotation: [0, -4, 0]
    scale: [1.2, 1.2, 1.2]
    model: {asset: kit/pine.glb}
  pine12:
    name: Pine 12
    parent: forest
    position: [-46.9, 3.84, 5.4]
    rotation: [0, 125, 0]
    scale: [1.1, 1.1, 1.1]
    model: {asset: kit/pine.glb}
  pine13:
    name: Pine 13
    parent: forest
    position: [-26.9, 3.34, -13.1]
    rotation: [0, 116, 0]
    scale: [1.3, 1.3, 1.3]
    model: {asset: kit/pine.glb}
  pine14:
    name: Pine 14
    parent: forest
    position: [-44.8, 3.58, 14.4]
    rotation: [0, -61, 0]
    scale: [0.9, 0.9, 0.9]
    model: {asset: kit/pine.glb}
  pine15:
    name: Pine 15
    parent: forest
    position: [-33.7, 3.48, -15.4]
    rotation: [0, -177, 0]
    scale: [0.9, 0.9, 0.9]
    model: {asset: kit/pine.glb}
  pine16:
    name: Pine 16
    parent: forest
    position: [-30.6, 3.86, 7.5]
    rotation: [0, 54, 0]
    scale: [1.3, 1.3, 1.3]
    model: {asset: kit/pine.glb}
  pine17:
    name: Pine 17
    parent: hill
    position: [39.3, 7.04, -19.9]
    rotation: [0, -50, 0]
    scale: [1.2, 1.2, 1.2]
    model: {asset: kit/pine.glb}
  pine18:
    name: Pine 18
    parent: hill
    position: [25.9, 3.42, -27.4]
    rotation: [0, -16, 0]
    scale: [0.9, 0.9, 0.9]
    model: {asset: kit/pine.glb}
  pine19:
    name: Pine 19
    parent: hill
    position: [14.7, 6.76, -24]
    rotation: [0, -87, 0]
    model: {asset: kit/pine.glb}
  pine20:
    name: Pine 20
    parent: hill
    position: [16.7, 5.16, -17.4]
    rotation: [0, 167, 0]
    scale: [1.2, 1.2, 1.2]
    model: {asset: kit/pine.glb}
  pine21:
    name: Pine 21
    parent: hill
    position: [29.7, 2.74, -32.8]
    rotation: [0, -171, 0]
    scale: [1.1, 1.1, 1.1]
    model: {asset: kit/pine.glb}
  pine22:
    name: Pine 22
    parent: hill
    position: [21.5, 3.77, -31.2]
    rotation: [0, -97, 0]
    model: {asset: kit/pine.glb}
  pine23:
    name: Pine 23
    parent: hill
    position: [38.7, 9.72, -12.6]
    rotation: [0, -74, 0]
    model: {asset: kit/pine.glb}
  rock01:
    name: Rock 01
    parent: shore
    position: [18.5, 3, 30]
    rotation: [0, -113, 0]
    scale: [0.9, 0.9, 0.9]
    model: {asset: kit/rock.glb}
  rock02:
    name: Rock 02
    parent: shore
    position: [27.6, 0.97, 52.9]
    rotation: [0, -156, 0]
    scale: [1.1, 1.1, 1.1]
    model: {asset: kit/rock.glb}
  rock03:
    name: Rock 03
    parent: shore
    position: [11.7, 2.95, 44]
    rotation: [0, -45, 0]
    model: {asset: kit/rock.glb}
  rock04:
    name: Rock 04
    parent: shore
    position: [37.8, 1.4, 35.8]
    rotation: [0, -86, 0]
    scale: [0.9, 0.9, 0.9]
    model: {asset: kit/rock.glb}
  rock05:
    name: Rock 05
    parent: shore
    position: [14.4, 1.93, 49.1]
    rotation: [0, 91, 0]
    scale: [1.2, 1.2, 1.2]
    model: {asset: kit/rock.glb}
  rock06:
    name: Rock 06
    parent: shore
    position: [34.2, 0.88, 49.5]
    rotation: [0, -13, 0]
    scale: [1.2, 1.2, 1.2]
    model: {asset: kit/rock.glb}
  rock07:
    name: Rock 07
    parent: hill
    position: [33.1, 3.24, 19.9]
    rotation: [0, 13, 0]
    scale: [1.2, 1.2, 1.2]
    model: {asset: kit/rock.glb}
  rock08:
    name: Rock 08
    parent: hill
    position: [41.5, 9.18, 8.9]
    rotation: [0, 78, 0]
    scale: [1.3, 1.3, 1.3]
    model: {asset: kit/rock.glb}
  rock09:
    name: Rock 09
    parent: hill
    position: [42.1, 7.2, 14]
    rotation: [0, -59, 0]
    scale: [1.2, 1.2, 1.2]
    model: {asset: kit/rock.glb}
  rock10:
    name: Rock 10
    parent: hill
    position: [13.2, 3, 8.6]
    rotation: [0, -24, 0]
    scale: [1.1, 1.1, 1.1]
    model: {asset: kit/rock.glb}
  rock11:
    name: Rock 11
    parent: hill
    position: [14.8, 3.62, -5.8]
    rotation: [0, -119, 0]
    scale: [1.3, 1.3, 1.3]
    model: {asset: kit/rock.glb}
  rock12:
    name: Rock 12
    parent: hill
    position: [20.5, 4.53, -21.7]
    rotation: [0, 72, 0]
    scale: [1.2, 1.2, 1.2]
    model: {asset: kit/rock.glb}
  rules:
    name: Rules
    position: [0, 22, 0]
    rules: {keys: 3, win: boss}
  sea:
    name: Sea
    position: [0, 0.6, 0]
    model: {asset: kit/sea.glb, solid: false}
  shore:
    name: Shore
  shore-ghouls:
    name: Shore ghouls
    parent: shore
    position: [25, 2.44, 45.5]
    spawn_source: {radius: 5, interval: 7, max_alive: 2, notice_radius: 9, forget_radius: 15}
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
    player_start: {}
  sun:
    name: Sun
    position: [4, 22, 0]
    rotation: [-48, 35, 0]
    sun: {}
  tree01:
    name: Tree 01
    parent: forest
    position: [-21.7, 3.02, 28.5]
    rotation: [0, 107, 0]
    model: {asset: kit/tree.glb}
  tree02:
    name: Tree 02
    parent: forest
    position: [-28.1, 3.47, -7.3]
    rotation: [0, -145, 0]
    scale: [1.3, 1.3, 1.3]
    model: {asset: kit/tree.glb}
  tree03:
    name: Tree 03
    parent: forest
    position: [-34.5, 3.36, 33]
    rotation: [0, 66, 0]
    scale: [1.1, 1.1, 1.1]
    model: {asset: kit/tree.glb}
  tree04:
    name: Tree 04
    parent: forest
    position: [-19.5, 3.17, -2.9]
    rotation: [0, -168, 0]
    scale: [0.9, 0.9, 0.9]
    model: {asset: kit/tree.glb}
  tree05:
    name: Tree 05
    parent: forest
    position: [-29, 3.96, 24.7]
    rotation: [0, -80, 0]
    scale: [1.2, 1.2, 1.2]
    model: {asset: kit/tree.glb}
  tree06:
    name: Tree 06
    parent: forest
    position: [-20, 3, 22.6]
    rotation: [0, -63, 0]
    scale: [0.9, 0.9, 0.9]
    model: {asset: kit/tree.glb}
  tree07:
    name: Tree 07
    parent: forest
    position: [-34.3, 3.97, 22.2]
    rotation: [0, -165, 0]
    scale: [1.2, 1.2, 1.2]
    model: {asset: kit/tree.glb}
  tree08:
    name: Tree 08
    parent: forest
    position: [-40.6, 2.28, 32.9]
    rotation: [0, -138, 0]
    scale: [0.9, 0.9, 0.9]
    model: {asset: kit/tree.glb}
  tree09:
    name: Tree 09
    parent: forest
    position: [-26.9, 3.77, 30]
    rotation: [0, -77, 0]
    scale: [1.1, 1.1, 1.1]
    model: {asset: kit/tree.glb}
  tree10:
    name: Tree 10
    parent: forest
    position: [-48.1, 1.85, 24.7]
    rotation: [0, -9, 0]
    scale: [0.9, 0.9, 0.9]
    model: {asset: kit/tree.glb}
  tree11:
    name: Tree 11
    parent: village
    position: [25.9, 3.78, 34.9]
    rotation: [0, 58, 0]
    model: {asset: kit/tree.glb}
  tree12:
    name: Tree 12
    parent: village
    position: [2.8, 3, 0.6]
    rotation: [0, -172, 0]
    scale: [1.2, 1.2, 1.2]
    model: {asset: kit/tree.glb}
  tree13:
    name: Tree 13
    parent: village
    position: [13.1, 3.31, -1]
    rotation: [0, -108, 0]
    model: {asset: kit/tree.glb}
  tree14:
    name: Tree 14
    parent: village
    position: [-16.8, 3, 7.6]
    rotation: [0, -30, 0]
    scale: [1.1, 1.1, 1.1]
    model: {asset: kit/tree.glb}
  tree15:
    name: Tree 15
    parent: village
    position: [19, 2.6, 43.9]
    rotation: [0, -113, 0]
    scale: [1.1, 1.1, 1.1]
    model: {asset: kit/tree.glb}
  tree16:
    name: Tree 16
    parent: village
    position: [-3.5, 3, 3.6]
    rotation: [0, -177, 0]
    scale: [1.2, 1.2, 1.2]
    model: {asset: kit/tree.glb}
  tree17:
    name: Tree 17
    parent: village
    position: [-11.4, 3.09, 0.1]
    rotation: [0, -100, 0]
    scale: [1.3, 1.3, 1.3]
    model: {asset: kit/tree.glb}
  tree18:
    name: Tree 18
    parent: shore
    position: [39.5, 1.87, 29.6]
    rotation: [0, -82, 0]
    scale: [1.1, 1.1, 1.1]
    model: {asset: kit/tree.glb}
  tree19:
    name: Tree 19
    parent: shore
    position: [23.9, 3.19, 26.3]
    rotation: [0, 158, 0]
    scale: [1.2, 1.2, 1.2]
    model: {asset: kit/tree.glb}
  tree20:
    name: Tree 20
    parent: shore
    position: [29.8, 3.42, 27.8]
    rotation: [0, 22, 0]
    scale: [1.3, 1.3, 1.3]
    model: {asset: kit/tree.glb}
  tree21:
    name: Tree 21
    parent: shore
    position: [25.8, 2.88, 18.9]
    rotation: [0, -62, 0]
    model: {asset: kit/tree.glb}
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
