extends: 13
changes: TODO
