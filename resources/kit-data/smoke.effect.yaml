format: 1
sprays:
  - {count: 3, duration: 1, life: [2.8, 3.6], radius: 0.08, aim: along, cone: 16, speed: [0.7, 1], drag: 0.3, gravity: -0.15, size: [0.7, 1.1], growth: [0.2, 1], color: [0.7, 0.7, 0.76], end_color: [1, 1, 1], tinted: true}
