extends: 9
changes: Use Resize, which can also shrink.
deprecated: true
