category: control flow
summary: Runs a graph once for each step along an axis of its inputs, and carries state between the steps.
known_as: {tensorflow: [scan]}
description: |
  The node has $N$ states, $M$ scanned inputs and $K$ scan outputs. All of them have a batch on axis 0,
  whose items are treated one by one. The steps are on axis 1.

  The body takes the $N$ states and one step of each scanned input, all without those axes. It gives the
  $N$ next states, then $K$ tensors, which are stacked. Every value keeps its shape from step to step.
  Past the length of an item, its stacks hold undefined values.
deterministic: false
native: scan_batched

types:
  I: [int64]
  V: [all_ir3]

inputs:
  - name: sequence_lens
    type: I
    optional: true
    shape: (_,)
    description: The number of steps that each item really has. Without it, all of them.
  - name: initial_state_and_scan_inputs
    type: V
    variadic: true
    homogeneous: false
    description: >-
      The states before the first step, then the tensors to scan, which all have one number of steps.

outputs:
  - name: final_state_and_scan_outputs
    type: V
    variadic: true
    homogeneous: false
    description: The states after the last step, then the stacks.

attributes:
  body:
    type: graph
    required: true
    description: The graph of one step.
  directions:
    type: ints
    computed_default: repeat(0, num_scan_inputs)
    description: For each scanned input, the order of its steps. Without it, forward.
    values:
      0: Forward.
      1: Backward.
  num_scan_inputs:
    type: int
    required: true
    min: 1
    description: The number $M$ of scanned inputs, which are the last ones.

let:
  states: len(initial_state_and_scan_inputs) - num_scan_inputs
  per_input: (directions,)

require:
  scan-count:
    that: states >= 0
    message: >-
      num_scan_inputs is {num_scan_inputs}, but there are only {len(initial_state_and_scan_inputs)} inputs.
  one-for-each-input:
    that: all(each is None or len(each) == num_scan_inputs for each in per_input)
    message: >-
      The directions and axes of the inputs need one entry for each of the {num_scan_inputs} scanned ones.

draw:
  sequence_lens:
    is: repeat(initial_state_and_scan_inputs[-1].shape[1], initial_state_and_scan_inputs[-1].shape[0])
  directions: {length: num_scan_inputs}

rulings:
  reference-batch:
    wrong: [reference]
    reason: It scans along the axis of the batch, as from version 9 on.

examples:
  - title: A running total
    attributes:
      num_scan_inputs: 1
      body: "def body(total, x):\n    added = Add(total, x)\n    return added, added\n"
    inputs:
      initial_state_and_scan_inputs: [{type: float, data: [[0]]}, {type: float, data: [[[1], [2], [3]]]}]
    outputs:
      final_state_and_scan_outputs: [{type: float, data: [[6]]}, {type: float, data: [[[1], [3], [6]]]}]
