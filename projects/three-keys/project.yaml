format: 1
name: Three Keys
start_level: main
