category: classical ml
summary: Lays the values of a map out by a fixed vocabulary of keys.
description: |
  Position $i$ of the result holds the map's value for word $i$ of the vocabulary, or zero if the map
  lacks that key.

  The standard calls the result a vector, but onnxruntime gives a table of one row. So inference leaves
  the shape open.

types:
  T1:
    ["map(int64, double)", "map(int64, float)", "map(int64, string)", "map(string, double)", "map(string,
     float)", "map(string, int64)"]
  T2: [double, float, int64, string]

inputs:
  - name: X
    type: T1
    description: The map, whose keys are all in the vocabulary.

outputs:
  - name: Y
    type: T2
    like: tensor(X.element.dtype)
    description: One value for each word of the vocabulary.

attributes:
  int64_vocabulary:
    type: ints
    description: The keys in order, for a map with integer keys.
  string_vocabulary:
    type: strings
    description: The keys in order, for a map with string keys.

require:
  one-vocabulary:
    that: >-
      (string_vocabulary is None) != (int64_vocabulary is None)
      and (string_vocabulary is None) == (X.dtype == INT64)
    message: A map with {X.dtype} keys needs the vocabulary of that type, and not the other.

draw:
  X:
    among: default(string_vocabulary, int64_vocabulary)
  int64_vocabulary: {order: distinct, length: 4, min: 0, max: 8}
  string_vocabulary:
    order: distinct
    length: 4
    among: ("a", "b", "cat", "dog", "naïve")

open:
  leading-axis:
    reason: Whether the result has a leading axis of 1.

examples:
  - title: Two of three words
    attributes: {string_vocabulary: [cat, dog, eel]}
    inputs:
      X: {type: "map(string, float)", data: {eel: 2.0, cat: 5.0}}
    outputs:
      Y: {type: float, data: [[5, 0, 2]]}
  - title: The vocabulary has the keys' type
    attributes: {int64_vocabulary: [1, 2]}
    inputs:
      X: {type: "map(string, float)"}
    breaks: one-vocabulary
