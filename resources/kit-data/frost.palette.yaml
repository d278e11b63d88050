format: 1
base: kit/neon.palette.yaml
entries:
  - {name: wall_1, material: kit/panels.voxel.yaml, tint: [0.738, 0.791, 0.888]}
  - {name: wall_2, material: kit/panels.voxel.yaml, tint: [0.337, 0.456, 0.672]}
  - {name: wall_3, material: kit/concrete.voxel.yaml, tint: [0.871, 0.888, 0.93]}
  - {name: wall_4, material: kit/panels.voxel.yaml, tint: [0.107, 0.212, 0.434]}
  - {name: wall_5, material: kit/corrugated.voxel.yaml, tint: [0.479, 0.584, 0.694]}
  - {name: wall_6, material: kit/concrete.voxel.yaml, tint: [0.209, 0.262, 0.392]}
  - {name: trim, material: kit/metal.voxel.yaml, tint: [0.044, 0.068, 0.147]}
  - {name: pavement, material: kit/paving.voxel.yaml, tint: [0.503, 0.565, 0.694]}
  - {name: roof, material: kit/asphalt.voxel.yaml, tint: [0.323, 0.381, 0.509]}
  - {name: window_warm, material: kit/lit_window.voxel.yaml, tint: [0.791, 0.913, 1]}
  - {name: neon_1, material: kit/neon.voxel.yaml, tint: [0.195, 0.147, 1]}
  - {name: neon_3, material: kit/neon.voxel.yaml, tint: [1, 1, 1]}
  - {name: neon_4, material: kit/neon.voxel.yaml, tint: [0.074, 1, 0.694]}
