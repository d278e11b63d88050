format: 1
sprays:
  - {shape: halo, blend: light, count: 6, duration: 1, life: [2.5, 4], offset: [0, 1.5, 0], radius: 4, speed: [0.1, 0.4], drag: 0, swirl: 12, size: [0.25, 0.4], growth: [1, 0.6], color: [1, 1, 0.35], end_color: [0.6, 1, 0.2], tinted: true}
