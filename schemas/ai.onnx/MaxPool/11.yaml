extends: 10
changes: TODO
