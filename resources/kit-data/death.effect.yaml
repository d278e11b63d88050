format: 1
sprays:
  - {count: 12, life: [0.5, 0.85], radius: 0.3, speed: [3.5, 5.5], drag: 6, gravity: -5, size: [0.45, 0.8], growth: [0.4, 1], color: [0.95, 0.92, 1], end_color: [0.5, 0.42, 0.7]}
  - {shape: star, blend: soft, count: 7, life: [0.5, 0.8], cone: 80, speed: [4, 6], drag: 3, gravity: 7, spin: 500, size: [0.4, 0.6], tinted: true}
  - {shape: ring, blend: light, count: 1, life: [0.3, 0.3], speed: [0, 0], size: [2.8, 2.8], growth: [0.2, 1], opacity: 0.7, tinted: true}
