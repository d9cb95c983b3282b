category: sequence
summary: Runs a graph on each item of a sequence.
known_as: {tensorflow: [map_fn]}
description: |
  The body has one input for each input of the node, and one output for each of its outputs. Run $i$ gets
  item $i$ of every sequence, and every tensor whole. Its results become item $i$ of the outputs. No run
  depends on another, so they may happen in any order.
deterministic: false
native: sequence_map

types:
  S: [seq(all_ir3)]
  V: [all_ir3, seq(all_ir3)]

inputs:
  - name: input_sequence
    type: S
    description: The items. Their number is the number of runs.
  - name: additional_inputs
    type: V
    variadic: true
    min_arity: 0
    homogeneous: false
    description: Further sequences of that length, and tensors that all runs share.

outputs:
  - name: out_sequence
    type: S
    variadic: true
    homogeneous: false
    description: For each output of the body, its result in every run.

attributes:
  body:
    type: graph
    required: true
    description: The graph of one run.

require:
  equal-lengths:
    that: all(x.kind != "seq" or len(x.value) == len(input_sequence.value) for x in additional_inputs)
    message: Every sequence must have the {len(input_sequence.value)} items of the first.

function:
  body: |
    def visit(i, going, *collected: output_count):
        samples = (SequenceAt(x, i) if x.kind == "seq" else x for x in additional_inputs)
        made = inline(body, SequenceAt(input_sequence, i), *samples)
        results = (made,) if output_count == 1 else made
        return going, *(SequenceInsert(items, result) for items, result in zip(collected, results))

    empty = (SequenceEmpty(dtype=declared.dtype) for declared in declared_outputs(body))
    count = SequenceLength(input_sequence)
    out_sequence = Loop(count, const(True), *empty, body=visit, _outputs=output_count)

examples:
  - title: Scaling tensors of different lengths
    attributes: {body: "def body(item, factor):\n    return Mul(item, factor)\n"}
    inputs:
      input_sequence: {type: seq(float), items: [{type: float, data: [1, 2]}, {type: float, data: [3]}]}
      additional_inputs: [{type: float, data: 10}]
    outputs:
      out_sequence: [{type: seq(float), items: [{type: float, data: [10, 20]}, {type: float, data: [30]}]}]
  - title: The sequences differ in length
    attributes: {body: "def body(a, b):\n    return Add(a, b)\n"}
    inputs:
      input_sequence: {type: seq(float), items: [{type: float, data: [1]}, {type: float, data: [2]}]}
      additional_inputs: [{type: seq(float), items: [{type: float, data: [3]}]}]
    breaks: equal-lengths
