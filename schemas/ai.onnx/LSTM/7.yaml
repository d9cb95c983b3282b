extends: 1
use: migrate_output_sequence
changes: Drops `output_sequence`. The standard's formulas now transpose `R`, as runtimes always did.

attributes:
  output_sequence: null
