# One step for several tensors.
parameters:
  R: The input that holds the learning rate.
  T: The input that counts the steps.
  inputs: The variadic input, with the tensors, their gradients and their memories.
  memories: How many more tensors the optimizer keeps for each.

defines:
  source: For each output, the input whose new value it is.

category: training

let:
  tensors: len(inputs) // (2 + memories)
  source: (*inputs[:tensors], *inputs[2 * tensors:])

require:
  scalars:
    that: R.size == 1 and T.size == 1
    message: R and T must each be one number, but have the shapes {R.shape} and {T.shape}.
  whole-sets:
    that: len(inputs) == tensors * (2 + memories) and output_count == len(source)
    message: >-
      Each tensor takes {2 + memories} inputs and gives {1 + memories} outputs, but there are {len(inputs)}
      and {output_count}.

draw:
  R:
    shapes: ((),)
    min: 0.125
    max: 1
  T:
    shapes: ((),)
    min: 0
    max: 3
  inputs:
    shapes: (inputs[index % tensors].shape,)
    min: 0.125
