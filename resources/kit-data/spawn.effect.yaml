format: 1
sprays:
  - {count: 10, life: [0.5, 0.8], offset: [0, 0.2, 0], radius: 0.3, aim: outward, cone: 20, speed: [2.5, 3.5], drag: 5, gravity: -3, size: [0.45, 0.7], growth: [0.5, 1], color: [0.5, 0.45, 0.6], end_color: [0.2, 0.17, 0.3]}
  - {shape: spark, blend: soft, count: 10, duration: 0.3, life: [0.35, 0.5], offset: [0, 0.5, 0], radius: 0.5, cone: 4, speed: [4, 7], size: [0.7, 1.1], tinted: true}
  - {shape: ripple, blend: soft, count: 1, life: [0.55, 0.55], offset: [0, 0.12, 0], speed: [0, 0], size: [3.2, 3.2], growth: [0.2, 1], tinted: true}
