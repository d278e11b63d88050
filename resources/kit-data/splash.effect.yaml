format: 1
sprays:
  - {blend: soft, count: 14, life: [0.5, 0.8], radius: 0.15, cone: 26, speed: [3.5, 6.5], drag: 0.5, gravity: 13, size: [0.1, 0.24], growth: [1, 0.5], color: [0.95, 1, 1], end_color: [0.4, 0.8, 1]}
  - {shape: spark, blend: soft, count: 9, life: [0.25, 0.4], offset: [0, 0.2, 0], radius: 0.15, cone: 35, speed: [3, 5], drag: 4, gravity: 5, size: [0.6, 0.9], end_color: [0.6, 0.9, 1]}
  - {shape: ripple, blend: soft, count: 3, duration: 0.45, life: [0.8, 0.8], offset: [0, 0.08, 0], speed: [0, 0], size: [2, 2.6], growth: [0.15, 1], opacity: 0.85}
