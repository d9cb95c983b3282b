category: attention
summary: Extends earlier picks of a sparse attention by further positions, without repeats.
description: |
  Each query starts from one row of earlier picks, and appends a range or a list of positions. A position
  that occurs twice keeps its first place. If a query's inputs are faulty or its picks do not fit, it gets
  none, and `status` says why.

  onnxruntime has no CPU kernel for it, so its rules were not tested against a kernel.

types:
  T: [int32]

inputs:
  - name: base_indices
    type: T
    shape: (rows, _)
    description: Rows of earlier picks.
  - name: base_counts
    type: T
    shape: (rows,)
    description: How many picks each of those rows has.
  - name: base_row_indices
    type: T
    shape: (queries,)
    description: The row from which each query starts.
  - name: range_starts
    type: T
    optional: true
    shape: (queries,)
    description: The first position of each query's range.
  - name: range_ends
    type: T
    optional: true
    shape: (queries,)
    description: The position just after each range.
  - name: additional_indices
    type: T
    optional: true
    shape: (queries, _)
    description: A row of further positions for each query.
  - name: additional_counts
    type: T
    optional: true
    shape: (queries,)
    description: How many positions each of those rows has.

outputs:
  - name: selected_indices
    type: T
    shape: (queries, max_output_entries)
    description: The picks of each query, filled up with -1.
  - name: selected_counts
    type: T
    shape: (queries,)
    description: How many picks each query has.
  - name: status
    type: T
    shape: (queries,)
    description: For each query, 0 if all went well, 1 for faulty inputs, and 2 for too many picks.

attributes:
  max_output_entries:
    type: int
    required: true
    min: 1
    max: 1073741824
    description: The length of a row of the result.
  policy_mode:
    type: string
    required: true
    description: What is appended.
    values:
      append_range: The positions from `range_starts` up to `range_ends`.
      append_indices: The positions in `additional_indices`.

let:
  takes_range: policy_mode == "append_range"

require:
  policy-inputs:
    that: >-
      all((each is not None) == takes_range for each in (range_starts, range_ends)) and all((each is None)
      == takes_range for each in (additional_indices, additional_counts))
    message: >-
      append_range takes just range_starts and range_ends, and append_indices just additional_indices and
      additional_counts.

draw:
  base_indices: {min: 0}
  base_counts:
    min: 0
    max: base_indices.shape[1]
  base_row_indices: {min: 0, max: rows - 1}
  range_starts: {min: 0, max: 2}
  range_ends: {min: 2, max: 4}
  additional_indices: {min: 0}
  additional_counts:
    min: 0
    max: additional_indices.shape[1]

examples:
  - title: A range for each query
    attributes: {policy_mode: append_range, max_output_entries: 40}
    inputs:
      base_indices: {type: int32, shape: [R, 35]}
      base_counts: {type: int32, shape: [R]}
      base_row_indices: {type: int32, shape: [N]}
      range_starts: {type: int32, shape: [N]}
      range_ends: {type: int32, shape: [N]}
    outputs:
      selected_indices: {type: int32, shape: [N, 40]}
      selected_counts: {type: int32, shape: [N]}
      status: {type: int32, shape: [N]}
  - title: A range where a list is stated
    attributes: {policy_mode: append_indices, max_output_entries: 40}
    inputs:
      base_indices: {type: int32, shape: [R, 35]}
      base_counts: {type: int32, shape: [R]}
      base_row_indices: {type: int32, shape: [N]}
      range_starts: {type: int32, shape: [N]}
      range_ends: {type: int32, shape: [N]}
    breaks: policy-inputs
