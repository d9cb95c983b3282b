extends: 1
changes: TODO

attributes:
  axis: null
  broadcast: null
