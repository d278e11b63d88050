format: 1
entries:
  - {item: kit/pistol.item.yaml, weight: 4}
  - {item: kit/shotgun.item.yaml, weight: 2}
  - {item: kit/rifle.item.yaml, weight: 2}
  - {item: kit/bow.item.yaml, weight: 1}
  - {item: kit/grenade.item.yaml, weight: 2}
