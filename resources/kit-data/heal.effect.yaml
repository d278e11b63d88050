format: 1
sprays:
  - {shape: plus, blend: soft, count: 10, duration: 0.5, life: [0.6, 0.9], offset: [0, 0.4, 0], radius: 0.65, aim: outward, cone: 0, speed: [0, 0], gravity: -7, swirl: 90, size: [0.26, 0.4], growth: [1, 0.4], color: [0.15, 1, 0.3], end_color: [0.8, 1, 0.7]}
  - {shape: ripple, blend: light, count: 3, duration: 0.5, life: [0.6, 0.6], offset: [0, 0.1, 0], cone: 0, speed: [2.8, 2.8], drag: 1, size: [1.5, 1.5], growth: [1, 0.6], color: [0.2, 1, 0.4], end_color: [0.5, 1, 0.7], opacity: 0.6}
light_color: [0.3, 1.2, 0.4]
light_reach: 4
light_time: 0.8
