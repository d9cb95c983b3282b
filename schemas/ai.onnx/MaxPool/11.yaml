extends: 10
changes: Spells out that a stride is 1 unless it is given.
