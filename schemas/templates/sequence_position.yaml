# A position in `input_sequence`. An operator sets how far past the last item it may be, in `slack`.
needs: [at, input_sequence, position]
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
