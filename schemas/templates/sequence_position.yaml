# A position in a sequence.
parameters:
  input_sequence: The input that holds the sequence.
  position: The input that holds the position, or None.
  at: The position as a number.
  slack: How far past the last item it may be. Without it, 0.

defines:
  items: The items of the sequence.
  length: Their number.

category: sequence

let:
  items: input_sequence.value
  length: input_sequence.length
  slack: "0"

require:
  one-position:
    that: position is None or position.size == 1
    message: position must be one number, but has the shape {position.shape}.
  position-range:
    that: -length <= at < length + slack
    message: Position {at} does not exist in a sequence of {length} items.

draw:
  position:
    shapes: ((),)
    min: -length
    max: length + slack - 1
