format: 1
entries:
  - {item: kit/helmet.item.yaml, weight: 3}
  - {item: kit/vest.item.yaml, weight: 3}
  - {item: kit/boots.item.yaml, weight: 2}
  - {item: kit/visor.item.yaml, weight: 1}
  - {item: kit/plate.item.yaml, weight: 1}
