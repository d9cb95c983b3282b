# What a mask does to a score.
defines:
  penalty: What is added to the score of a masked key.

attributes:
  mask_filter_value:
    type: float
    computed_default: penalty
    description: What is added to the score of a masked key. Without it, -10000.

let:
  penalty: default(mask_filter_value, -10000.0)

draw:
  mask_filter_value:
    among: (-10000, -1000)
