description: TODO

versions:
  min: 1
  max: 5
