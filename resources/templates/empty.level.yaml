format: 1
entities: {}
