format: 1
style: thrown
damage: 140
range: 30
accuracy: 0.9
shot_spread: 0
