format: 1
entries:
  - {archetype: kit/ghoul.archetype.yaml, weight: 6}
  - {archetype: kit/imp.archetype.yaml, weight: 3}
  - {archetype: kit/stalker.archetype.yaml, weight: 1.5}
  - {archetype: kit/brute.archetype.yaml, weight: 1}
