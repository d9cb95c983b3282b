extends: 9
changes: TODO
