format: 1
entries:
  - {archetype: kit/villager.archetype.yaml, weight: 4}
  - {archetype: kit/farmer.archetype.yaml, weight: 3}
  - {archetype: kit/guard.archetype.yaml, weight: 1}
  - {archetype: kit/archer.archetype.yaml, weight: 1}
