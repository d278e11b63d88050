format: 1
durability: 10
