category: control flow
summary: Runs one of two graphs, by a condition.
known_as: {pytorch: [cond], tensorflow: [cond]}
description: |
  Only the chosen branch runs, and its outputs become those of the node. A branch has no inputs: it reads
  the values of the graphs around it by name. Both branches have as many outputs as the node, with the
  same types and shapes.

  Inference keeps what is true of both branches. Where it knows the condition, it takes the branch that
  runs, and does not hold the other to the shapes around it.
deterministic: false
native: if

types:
  V: [all_ir3]
  B: [bool]

inputs:
  - name: cond
    type: B
    description: The condition, as a tensor of one element.

outputs:
  - name: outputs
    type: V
    variadic: true
    homogeneous: false
    description: The outputs of the branch that ran.

attributes:
  else_branch:
    type: graph
    required: true
    description: The graph that runs if the condition is false.
  then_branch:
    type: graph
    required: true
    description: The graph that runs if the condition is true.

require:
  one-condition:
    that: cond.size == 1
    message: The condition must be one element, but has the shape {cond.shape}.

draw:
  cond:
    shapes: ((), (1,))

examples:
  - title: Choosing between two constants
    attributes:
      then_branch: "def then_branch():\n    return const((1.0, 2.0))\n"
      else_branch: "def else_branch():\n    return const((3.0, 4.0))\n"
    inputs:
      cond: {type: bool, data: false}
    outputs:
      outputs: [{type: float, data: [3, 4]}]
  - title: There is one condition
    attributes:
      then_branch: "def then_branch():\n    return const(1.0)\n"
      else_branch: "def else_branch():\n    return const(2.0)\n"
    inputs:
      cond: {type: bool, shape: [2]}
    breaks: one-condition
