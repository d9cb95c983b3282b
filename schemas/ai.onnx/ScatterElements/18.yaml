extends: 16
changes: TODO
