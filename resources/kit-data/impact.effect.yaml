format: 1
sprays:
  - {count: 3, life: [0.25, 0.4], aim: along, cone: 45, speed: [1.5, 3.5], drag: 7, gravity: -2, size: [0.24, 0.4], growth: [0.5, 1], tinted: true}
  - {shape: shard, count: 4, life: [0.35, 0.55], aim: along, cone: 55, speed: [2.5, 5], drag: 1, gravity: 14, spin: 900, size: [0.12, 0.2], color: [0.6, 0.6, 0.6], end_color: [0.6, 0.6, 0.6], tinted: true}
  - {shape: spark, blend: soft, count: 4, life: [0.14, 0.22], aim: along, cone: 65, speed: [5, 9], drag: 8, size: [0.35, 0.55], color: [1, 0.95, 0.6], end_color: [1, 0.45, 0.1]}
