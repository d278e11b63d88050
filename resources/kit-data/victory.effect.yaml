format: 1
sprays:
  - {shape: picture, blend: soft, count: 110, duration: 0.5, life: [1.8, 2.8], offset: [0, 0.5, 0], radius: 0.3, cone: 42, speed: [6, 14], drag: 2.8, gravity: 4.5, swirl: 25, spin: 600, size: [0.12, 0.2], growth: [1, 0.7], color: [1, 0.12, 0.08], end_color: [1, 0.12, 0.08], hue_spread: 1}
  - {shape: star, blend: soft, count: 18, delay: 0.25, life: [0.8, 1.3], offset: [0, 2.6, 0], speed: [5, 7], drag: 3, gravity: 2, spin: 300, size: [0.35, 0.6], color: [1, 1, 0.7], end_color: [1, 0.6, 0.05]}
  - {shape: ring, blend: light, count: 2, delay: 0.25, duration: 0.3, life: [0.6, 0.6], offset: [0, 2.6, 0], speed: [0, 0], size: [4.5, 4.5], growth: [0.1, 1], color: [1, 0.9, 0.5], end_color: [1, 0.5, 0.1], opacity: 0.7}
light_color: [1.6, 1.2, 0.5]
light_reach: 8
light_time: 1.2
