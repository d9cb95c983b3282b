category: training
summary: Differentiates one value of the graph with respect to others.
known_as: {pytorch: [grad], tensorflow: [gradients]}
description: |
  The attributes mark out a function within the surrounding graph, by the names of values: `y` is its
  result, and `xs` and `zs` together are all of its arguments. None of the arguments may follow from the
  others. They need not be inputs of the graph.

  The node's inputs are the point at which to differentiate. They are often the named values themselves,
  but need not be. Output $i$ is

  $$\frac{\partial y}{\partial x_i}$$

  An output whose name is empty is not computed. `y` may itself be a gradient, which gives a higher
  derivative.

types:
  T1: [all_ir3]
  T2: [floats]

inputs:
  - name: Inputs
    type: T1
    variadic: true
    homogeneous: false
    description: One value for each name in `xs`, then one for each name in `zs`.

outputs:
  - name: Outputs
    type: T2
    variadic: true
    homogeneous: false
    dtype: Inputs[index].dtype if Inputs[index].dtype in (FLOAT16, FLOAT, DOUBLE) else unknown
    shape: Inputs[index].shape
    description: The gradient for each name in `xs`, in the shape of its value.

attributes:
  xs:
    type: strings
    required: true
    description: The names of the arguments to differentiate by.
  y:
    type: string
    required: true
    description: The name of the value to differentiate.
  zs:
    type: strings
    description: The names of the other arguments, which are held fixed.

require:
  one-value-each:
    that: len(Inputs) == len(xs) + len(default(zs, ()))
    message: xs and zs name {len(xs) + len(default(zs, ()))} values, but the node has {len(Inputs)} inputs.
  one-gradient-each:
    that: output_count <= len(xs)
    message: xs names {len(xs)} values, but the node has {output_count} outputs.

draw:
  xs: {keep: true}
  y: {keep: true}
  zs: {keep: true}

examples:
  - title: A value with respect to itself
    attributes: {xs: [Inputs_0], y: Inputs_0}
    inputs:
      Inputs: [{type: float, data: 3}]
    outputs:
      Outputs: [{type: float, data: 1}]
  - title: Each name has a value
    attributes: {xs: [w], zs: [x], y: loss}
    inputs:
      Inputs: [{type: float, shape: [3]}]
    breaks: one-value-each
  - title: Each gradient has a name
    attributes: {xs: [], zs: [x], y: loss}
    inputs:
      Inputs: [{type: float, shape: [3]}]
    breaks: one-gradient-each
