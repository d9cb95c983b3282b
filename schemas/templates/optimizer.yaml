# One step for several tensors. For each, the inputs hold the tensor, its gradient and `memories` more.
needs: [R, T, inputs, memories]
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
