format: 1
entries:
  - {item: kit/health.item.yaml, weight: 4}
  - {item: kit/armour.item.yaml, weight: 2}
  - {item: kit/bullets.item.yaml, weight: 3}
  - {item: kit/rounds.item.yaml, weight: 2}
  - {item: kit/shells.item.yaml, weight: 2}
  - {item: kit/arrows.item.yaml, weight: 1}
  - {item: kit/grenade.item.yaml, weight: 1}
