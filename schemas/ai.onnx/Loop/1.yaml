category: control flow
summary: Runs a graph again and again, while a count and a condition allow.
known_as: {pytorch: [while_loop], tensorflow: [while_loop]}
description: |
  The node has $N$ carried values, which each run hands to the next, and $K$ scan outputs, which collect
  one tensor from every run. The body's inputs and outputs are matched by position:

  | | First | Second | Then | Last |
  |---|---|---|---|---|
  | Node inputs | `M` | `cond` | $N$ first values | |
  | Body inputs | run number, from 0 | condition | $N$ values | |
  | Body outputs | next condition | | $N$ next values | $K$ tensors |
  | Node outputs | | | $N$ last values | $K$ stacks |

  So the node has $N + K$ outputs, one fewer than its body. When a graph is built in Python, `output_count`
  follows from that, and need not be passed.

  Before each run, the loop stops if it has made `M` runs, or if the condition is false. So it may not run
  at all, and then the carried values come out as they went in, and the stacks are empty. Without `M` this
  is a while loop, and without `cond` a for loop.

  A carried value keeps its type, but its shape may change. A scan output has one shape in all runs, and
  is stacked along a new first axis. The body can also read the values of the graphs around it by name.

  Inference finds the shapes that hold before every run. It knows the length of a stack if it knows `M`,
  and the condition is sure to stay true.
deterministic: false
native: loop

types:
  V: [all_ir3]
  I: [int64]
  B: [bool]

inputs:
  - name: M
    type: I
    optional: true
    description: The most runs to make, as one number. Without it, there is no limit.
  - name: cond
    type: B
    optional: true
    description: >-
      Whether to make the first run, as one element. Without it, the standard ignores the body's condition
      too, although onnxruntime does not.
  - name: v_initial
    type: V
    variadic: true
    homogeneous: false
    description: The carried values before the first run.

outputs:
  - name: v_final_and_scan_outputs
    type: V
    variadic: true
    homogeneous: false
    description: The carried values after the last run, then the stacks.

attributes:
  body:
    type: graph
    required: true
    description: The graph of one run.

require:
  single-controls:
    that: all(x is None or x.size == 1 for x in (M, cond))
    message: The count and the condition must each be one element.

draw:
  M:
    shapes: ((),)
    min: 0
    max: 4
    that: M is not None
  cond:
    shapes: ((),)
  v_initial: {min: -2, max: 2}

rulings:
  reference-stack:
    wrong: [reference]
    when: output_count > len(v_initial) and any(surely(v.rank != 1) for v in v_initial)
    reason: It gives a stack its new axis only if the tensors are vectors.

examples:
  - title: Doubling three times, and keeping each result
    attributes:
      body: "def body(run, going, x):\n    doubled = Add(x, x)\n    return going, doubled, doubled\n"
    inputs:
      M: {type: int64, data: 3}
      cond: {type: bool, data: true}
      v_initial: [{type: float, data: [1, 5]}]
    outputs:
      v_final_and_scan_outputs:
        - {type: float, data: [8, 40]}
        - {type: float, data: [[2, 10], [4, 20], [8, 40]]}
  - title: The count is one number
    attributes: {body: "def body(run, going, x):\n    return going, x\n"}
    inputs:
      M: {type: int64, shape: [2]}
      cond: {type: bool, shape: []}
      v_initial: [{type: float, shape: [3]}]
    breaks: single-controls
