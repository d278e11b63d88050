format: 1
sprays:
  - {shape: halo, blend: light, count: 1, life: [0.07, 0.07], speed: [0, 0], size: [0.34, 0.34], growth: [1, 0.8], color: [1, 0.5, 0.1], end_color: [1, 0.3, 0.05], opacity: 0.7}
  - {shape: star, blend: soft, count: 2, life: [0.06, 0.08], aim: along, cone: 0, speed: [1, 2], spin: 1, size: [0.16, 0.22], growth: [1, 0.6], color: [1, 0.95, 0.6], end_color: [1, 0.5, 0.08]}
  - {shape: spark, blend: soft, count: 4, life: [0.06, 0.11], aim: along, cone: 22, speed: [6, 11], drag: 8, size: [0.1, 0.16], color: [1, 0.9, 0.4], end_color: [1, 0.35, 0.05]}
light_color: [0.75, 0.42, 0.15]
light_reach: 5
light_time: 0.08
