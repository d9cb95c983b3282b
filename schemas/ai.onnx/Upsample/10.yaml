extends: 9
changes: TODO
deprecated: true
