format: 1
base: kit/neon.palette.yaml
entries:
  - {name: wall_1, material: kit/corrugated.voxel.yaml, tint: [0.392, 0.122, 0.047]}
  - {name: wall_2, material: kit/brick.voxel.yaml, tint: [0.275, 0.078, 0.051]}
  - {name: wall_3, material: kit/concrete.voxel.yaml, tint: [0.479, 0.381, 0.246]}
  - {name: wall_4, material: kit/rust.voxel.yaml, tint: [0.332, 0.254, 0.162]}
  - {name: wall_5, material: kit/corrugated.voxel.yaml, tint: [0.159, 0.216, 0.138]}
  - {name: wall_6, material: kit/brick.voxel.yaml, tint: [0.571, 0.323, 0.122]}
  - {name: trim, material: kit/rust.voxel.yaml, tint: [0.089, 0.054, 0.044]}
  - {name: pavement, material: kit/paving.voxel.yaml, tint: [0.366, 0.301, 0.223]}
  - {name: asphalt, material: kit/asphalt.voxel.yaml, tint: [0.107, 0.084, 0.074]}
  - {name: window_cool, material: kit/lit_window.voxel.yaml, tint: [1, 0.815, 0.434]}
  - {name: neon_1, material: kit/neon.voxel.yaml, tint: [1, 0.074, 0.027]}
  - {name: neon_2, material: kit/neon.voxel.yaml, tint: [1, 0.644, 0.047]}
  - {name: neon_4, material: kit/neon.voxel.yaml, tint: [0.107, 1, 0.539]}
