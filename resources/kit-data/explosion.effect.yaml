format: 1
sprays:
  - {shape: star, blend: soft, count: 2, life: [0.1, 0.14], offset: [0, 0.6, 0], speed: [0, 0], spin: 1, size: [6, 8], growth: [0.6, 1], color: [1, 1, 0.85], end_color: [1, 0.8, 0.2]}
  - {count: 16, life: [0.45, 0.7], offset: [0, 0.4, 0], radius: 0.5, cone: 100, speed: [8, 21], drag: 8, gravity: -5, size: [1.6, 2.8], growth: [0.35, 1], color: [1, 0.68, 0.08], end_color: [0.85, 0.07, 0.01], glow: 0.75}
  - {count: 10, delay: 0.15, duration: 0.2, life: [0.9, 1.4], offset: [0, 1.2, 0], radius: 1.1, cone: 75, speed: [2, 6], drag: 3, gravity: -5, size: [1.2, 2], growth: [0.4, 1], color: [0.16, 0.1, 0.1], end_color: [0.36, 0.34, 0.42]}
  - {shape: spark, blend: soft, count: 18, life: [0.35, 0.7], cone: 85, speed: [13, 22], drag: 3, gravity: 12, size: [0.8, 1.5], color: [1, 0.95, 0.5], end_color: [1, 0.25, 0.03]}
  - {shape: ripple, blend: light, count: 1, life: [0.4, 0.4], offset: [0, 0.2, 0], speed: [0, 0], size: [9, 9], growth: [0.1, 1], color: [1, 0.9, 0.6], end_color: [1, 0.5, 0.2], opacity: 0.7}
light_color: [4, 1.8, 0.5]
light_reach: 14
light_time: 0.55
