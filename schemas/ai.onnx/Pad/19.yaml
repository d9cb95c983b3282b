extends: 18
changes: TODO
