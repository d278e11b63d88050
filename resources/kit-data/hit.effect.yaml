format: 1
sprays:
  - {shape: star, blend: soft, count: 1, life: [0.14, 0.14], speed: [0, 0], spin: 90, size: [1, 1.2], growth: [0.6, 1], color: [1, 1, 0.85], end_color: [1, 0.75, 0.15], nearer: 0.5}
  - {shape: ring, blend: light, count: 1, life: [0.2, 0.2], speed: [0, 0], size: [1.4, 1.4], growth: [0.3, 1], color: [1, 0.9, 0.6], end_color: [1, 0.4, 0.1], opacity: 0.7, nearer: 0.5}
  - {shape: spark, blend: soft, count: 10, life: [0.2, 0.35], radius: 0.1, speed: [6, 10], drag: 8, size: [0.55, 0.8], color: [1, 0.95, 0.5], end_color: [1, 0.25, 0.05], nearer: 0.5}
