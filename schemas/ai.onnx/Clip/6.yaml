extends: 1
use: migrate_consumed_inputs
changes: Drops `consumed_inputs`, and states the default bounds as numbers.

attributes:
  consumed_inputs: null
  max:
    computed_default: null
    default: 3.4028235e+38
    description: The upper bound $h$. The default is the greatest finite 32-bit float.
  min:
    computed_default: null
    default: -3.4028235e+38
    description: The lower bound $l$. The default is the least finite 32-bit float.
