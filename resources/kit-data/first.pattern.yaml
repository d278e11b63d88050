format: 1
cells:
  - "1110"
  - "1332"
  - "1332"
  - "0222"
pieces: {O: 1, T: 1, L: 2}
