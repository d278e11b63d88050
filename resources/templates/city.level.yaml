format: 1
entities:
  sky:
    name: Sky
    position: [-3, 70, 0]
    sky: {color: [0.16, 0.13, 0.5], fog_tint: [0.9, 0.55, 0.8]}
  start:
    name: Player start
    position: [-6, 0, 30]
    player_start:
      gear:
        - {item: kit/rifle.item.yaml, amount: 240}
        - {item: kit/grenade.item.yaml, amount: 9}
  sun:
    name: Sun
    position: [3, 70, 0]
    rotation: [-24, 60, 0]
    sun: {color: [0.9, 0.5, 0.42]}
  town:
    name: City
    city: {seed: 7}
