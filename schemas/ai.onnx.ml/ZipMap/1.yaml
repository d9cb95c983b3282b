category: classical ml
summary: Turns each row of scores into a map from class labels to scores.
description: |
  Column $i$ gives the value for label $i$. Each row gives one map, and a vector counts as a single row.

types:
  T: ["seq(map(int64, float))", "seq(map(string, float))"]

inputs:
  - name: X
    type: float
    shape: (*rows, columns)
    description: The scores, with one column for each label.

outputs:
  - name: Z
    type: T
    like: sequence(mapping(STRING if classlabels_strings else INT64, tensor(FLOAT, ())))
    description: One map for each row.

attributes:
  classlabels_int64s:
    type: ints
    description: The keys, as integers.
  classlabels_strings:
    type: strings
    description: The keys, as strings.

let:
  labels: default(classlabels_strings, classlabels_int64s)

require:
  one-label-list:
    that: (classlabels_strings is None) != (classlabels_int64s is None)
    message: The labels must be given either as strings or as integers.
  one-for-each-column:
    that: len(rows) <= 1 and columns == len(labels)
    message: X has shape {X.shape}, but must be a table with a column for each of {len(labels)} labels.

draw:
  columns: {is: len(labels)}
  classlabels_int64s: {order: distinct, min: 0, max: 8}
  classlabels_strings:
    order: distinct
    among: ("a", "b", "cat", "dog")

examples:
  - title: Probabilities by name
    attributes: {classlabels_strings: [cat, dog]}
    inputs:
      X: {type: float, data: [[0.25, 0.75]]}
    outputs:
      Z:
        type: "seq(map(string, float))"
        items: [{type: "map(string, float)", data: {cat: 0.25, dog: 0.75}}]
  - title: There must be labels
    inputs:
      X: {type: float, shape: [N, 2]}
    breaks: one-label-list
  - title: A column has no label
    attributes: {classlabels_int64s: [0, 1]}
    inputs:
      X: {type: float, shape: [N, 3]}
    breaks: one-for-each-column
