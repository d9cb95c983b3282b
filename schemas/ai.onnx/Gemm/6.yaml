extends: 1
changes: No longer says that `Y` may overwrite `C`. The result is the same.
