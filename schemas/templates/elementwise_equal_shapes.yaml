# Before opset 8, the operators over any number of tensors do not broadcast.
parameters:
  data_0: The variadic input.

defines:
  shapes: The shape of each input.
  result_shape: The shape that they share.

let:
  shapes: (x.shape for x in data_0)
  result_shape: same(*shapes)

require:
  same-shape:
    that: all(shape == shapes[0] for shape in shapes)
    message: The inputs must have one shape, but theirs are {shapes}.
    hint: use opset 8 or later, where they broadcast.
