extends: 8
changes:
  - note: There is no batch axis and no `sequence_lens`, and the steps are on axis 0 by default.
    alters_result_when: "True"
  - Adds the axes and directions of both inputs and outputs, in place of `directions`.
description: |
  The node has $N$ states, $M$ scanned inputs and $K$ scan outputs. The body's inputs and outputs are
  matched by position:

  | | First | Then |
  |---|---|---|
  | Node inputs | $N$ first states | $M$ tensors to scan |
  | Body inputs | $N$ states | $M$ slices, without the scanned axis |
  | Body outputs | $N$ next states | $K$ tensors |
  | Node outputs | $N$ last states | $K$ stacks, with a new axis for the steps |

  Every value keeps its shape from step to step. The body can also read the values of the graphs around it
  by name. With no states this is a map, and with no stacks a fold. To go both ways, pass one tensor
  twice, with two directions.
native: scan

types:
  I: null

inputs:
  - name: sequence_lens
    remove: true

attributes:
  directions: null
  scan_input_axes:
    type: ints
    computed_default: repeat(0, num_scan_inputs)
    description: For each scanned input, the axis of its steps. Without it, 0.
  scan_input_directions:
    type: ints
    computed_default: repeat(0, num_scan_inputs)
    description: For each scanned input, the order in which its steps are read. Without it, forward.
    values:
      0: Forward.
      1: Backward.
  scan_output_axes:
    type: ints
    computed_default: repeat(0, output_count - states)
    description: For each stack, where its new axis stands. Without it, 0.
  scan_output_directions:
    type: ints
    computed_default: repeat(0, output_count - states)
    description: For each stack, where the tensor of each new step goes. Without it, at the end.
    values:
      0: At the end.
      1: At the start.

let:
  per_input: (scan_input_axes, scan_input_directions)

require:
  one-for-each-stack:
    that: >-
      all(each is None or len(each) == output_count - states
      for each in (scan_output_axes, scan_output_directions))
    message: >-
      The directions and axes of the outputs need one entry for each of the {output_count - states} stacks.

migrate:
  up_in_words: >-
    Wrap the node in another Scan that runs over the batch, and write `directions` as `scan_input_directions`.
  up:
    - when: sequence_lens is not None
      impossible: From opset 9 on Scan takes every step of every sequence, so it has no sequence_lens.
    - body: |
        width = len(initial_state_and_scan_inputs)
        def each_item(*items: width):
            return Self(*items, scan_input_directions=directions, _outputs=output_count)
        final_state_and_scan_outputs = Scan(
            *initial_state_and_scan_inputs, body=each_item, num_scan_inputs=width, _outputs=output_count
        )
  down_in_words: Give each input a batch axis of length 1, and take that off each output again.
  down:
    - when: >-
        any(each != 0 for listed in (scan_input_axes, scan_output_axes, scan_output_directions)
        for each in default(listed, ()))
      impossible: Before opset 9 the steps of Scan are on the first axis, and its outputs are stacked in order.
    - body: |
        batches = (Unsqueeze(each, axes=(0,)) for each in initial_state_and_scan_inputs)
        stacks = Self(None, *batches, directions=scan_input_directions, _outputs=output_count)
        final_state_and_scan_outputs = (Squeeze(each, axes=(0,)) for each in stacks)

draw:
  sequence_lens: null
  directions: null
  scan_input_axes: {length: num_scan_inputs}
  scan_input_directions: {length: num_scan_inputs}
  scan_output_axes: {length: output_count - states}
  scan_output_directions: {length: output_count - states}

rulings:
  reference-input-axes:
    wrong: [reference]
    when: any(a != 0 for a in default(scan_input_axes, ()))
    reason: It slices every input along its first axis.
  reference-batch: null

examples:
  - title: A running total
    attributes:
      num_scan_inputs: 1
      body: "def body(total, x):\n    added = Add(total, x)\n    return added, added\n"
    inputs:
      initial_state_and_scan_inputs: [{type: float, data: [0]}, {type: float, data: [[1], [2], [3]]}]
    outputs:
      final_state_and_scan_outputs: [{type: float, data: [6]}, {type: float, data: [[1], [3], [6]]}]
  - title: There are too few inputs to scan
    attributes: {num_scan_inputs: 2, body: "def body(x):\n    return x\n"}
    inputs:
      initial_state_and_scan_inputs: [{type: float, shape: [T, 3]}]
    breaks: scan-count
  - title: Each scanned input has one axis
    attributes: {num_scan_inputs: 1, scan_input_axes: [0, 1], body: "def body(x):\n    return x\n"}
    inputs:
      initial_state_and_scan_inputs: [{type: float, shape: [T, 3]}]
    breaks: one-for-each-input
  - title: Each stack has one axis
    attributes: {num_scan_inputs: 1, scan_output_axes: [0, 1], body: "def body(x):\n    return x\n"}
    inputs:
      initial_state_and_scan_inputs: [{type: float, shape: [T, 3]}]
    breaks: one-for-each-stack
