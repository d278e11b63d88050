format: 1
sprays:
  - {count: 16, duration: 1, life: [0.55, 0.8], offset: [0, 0.15, 0], radius: 0.17, cone: 12, speed: [0.4, 0.8], drag: 1, gravity: -2.2, size: [0.3, 0.5], color: [1, 0.75, 0.1], end_color: [0.9, 0.08, 0.01], glow: 1}
  - {shape: spark, blend: soft, count: 5, duration: 1, life: [0.8, 1.3], offset: [0, 0.4, 0], radius: 0.25, cone: 25, speed: [1, 1.8], drag: 1, gravity: -0.8, swirl: 160, size: [0.1, 0.18], color: [1, 0.85, 0.3], end_color: [1, 0.25, 0.03]}
