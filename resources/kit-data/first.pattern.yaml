format: 1
cells:
  - "0333"
  - "1332"
  - "0310"
  - "1311"
pieces: {I: 1, T: 1, L: 2, S: 1}
