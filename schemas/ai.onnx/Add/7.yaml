extends: 6
changes: TODO

attributes:
  axis: null
  broadcast: null
