extends: 13
use: [scatter_reduction, migrate_scatter_sums]
changes: Adds `reduction`, to add or multiply updates in.
