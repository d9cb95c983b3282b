# A position in `input_sequence`. An operator sets how far past the last item it may be, in `slack`.
needs: [at, input_sequence, position]
category: sequence

let:
  items: input_sequence.value
  slack: "0"

require:
  one-position:
    that: position is None or position.size == 1
    message: position must be one number, but has the shape {position.shape}.
  position-range:
    that: -len(items) <= at < len(items) + slack
    message: Position {at} does not exist in a sequence of {len(items)} items.
