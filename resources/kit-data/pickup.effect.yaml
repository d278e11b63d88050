format: 1
sprays:
  - {shape: star, blend: soft, count: 10, life: [0.45, 0.75], cone: 110, speed: [2.5, 4.5], drag: 4, gravity: -1, spin: 300, size: [0.22, 0.4], color: [1, 1, 0.8], end_color: [1, 0.62, 0.05]}
  - {shape: ring, blend: light, count: 1, life: [0.35, 0.35], speed: [0, 0], size: [1.7, 1.7], growth: [0.2, 1], color: [1, 0.9, 0.5], end_color: [1, 0.6, 0.1], opacity: 0.8}
