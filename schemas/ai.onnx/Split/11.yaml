extends: 2
changes: TODO
