extends: 6
changes: TODO
