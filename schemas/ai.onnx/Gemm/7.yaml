extends: 6
changes: TODO

attributes:
  broadcast: null
