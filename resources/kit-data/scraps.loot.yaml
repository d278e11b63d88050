format: 1
entries:
  - {item: kit/health.item.yaml, weight: 2}
  - {item: kit/arrows.item.yaml, weight: 1}
  - {item: kit/bullets.item.yaml, weight: 1}
  - {weight: 6}
