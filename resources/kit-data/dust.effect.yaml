format: 1
sprays:
  - {blend: soft, count: 8, life: [0.35, 0.6], offset: [0, 0.12, 0], radius: 0.2, aim: outward, cone: 15, speed: [1.8, 3], drag: 5, gravity: -2, size: [0.35, 0.6], growth: [0.4, 1], color: [1.2, 1.2, 1.2], opacity: 0.75, tinted: true}
