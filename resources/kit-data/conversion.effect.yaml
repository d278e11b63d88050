format: 1
sprays:
  - {count: 20, duration: 0.6, life: [0.6, 0.8], offset: [0, 0.1, 0], radius: 0.75, aim: outward, cone: 0, speed: [-0.6, -0.3], gravity: -12, swirl: 480, size: [0.16, 0.3], glow: 0.9, tinted: true}
  - {shape: ripple, blend: soft, count: 2, duration: 0.5, life: [0.6, 0.6], offset: [0, 0.12, 0], speed: [0, 0], size: [3, 3], growth: [1, 0.2], tinted: true}
  - {shape: halo, blend: light, count: 1, delay: 0.55, life: [0.4, 0.4], offset: [0, 1.1, 0], speed: [0, 0], size: [3.5, 3.5], growth: [0.4, 1], tinted: true}
  - {shape: spark, blend: soft, count: 12, delay: 0.55, life: [0.3, 0.45], offset: [0, 1.1, 0], speed: [6, 9], drag: 6, size: [0.5, 0.8], tinted: true}
