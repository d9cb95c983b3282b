extends: 13
use: scatter_reduction
changes: Adds `reduction`, to add or multiply updates in.
