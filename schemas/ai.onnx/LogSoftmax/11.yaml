extends: 1
changes: TODO
