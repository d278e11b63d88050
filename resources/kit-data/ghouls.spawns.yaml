format: 1
entries:
  - {archetype: kit/ghoul.archetype.yaml, weight: 4}
  - {archetype: kit/imp.archetype.yaml, weight: 1}
