extends: 1
changes:
  - >-
    A list of keys and a list of values replace `classes_strings`, and either may hold strings, integers or
    floats.
  - Accepts float.
summary: Translates each element by a table of keys and values.
description: |
  A node sets one list of keys, in the type of the input, and one list of values, whose type the result
  takes. They pair up by position. An element that is not a key gives the default of the result's type.
  Floats are compared bit by bit, so a NaN can be a key.

types:
  T1:
    add: [float]
  T2:
    add: [float]

outputs:
  - name: Y
    dtype: value_tables[0][0]

attributes:
  classes_strings: null
  default_float:
    type: float
    default: -0.0
    description: The float for an element that is not found.
  keys_floats:
    type: floats
    description: The keys, for float input.
  keys_int64s:
    type: ints
    description: The keys, for int64 input.
  keys_strings:
    type: strings
    description: The keys, for string input.
  values_floats:
    type: floats
    description: The values, for a float result.
  values_int64s:
    type: ints
    description: The values, for an int64 result.
  values_strings:
    type: strings
    description: The values, for a string result.

let:
  # The type and the length of each list that is set.
  key_lists: >-
    ((dtype, len(items)) for dtype,
    items in ((FLOAT, keys_floats), (INT64, keys_int64s), (STRING, keys_strings)) if items is not None)
  value_lists: >-
    ((dtype, len(items)) for dtype,
    items in ((FLOAT, values_floats), (INT64, values_int64s), (STRING, values_strings))
    if items is not None)
  key_tables: key_lists
  value_tables: value_lists

require:
  one-table:
    that: len(key_tables) == 1 and len(value_tables) == 1
    message: Exactly one attribute must hold the keys, and one the values.
  key-type:
    that: key_tables[0][0] == X.dtype
    message: The keys are {key_tables[0][0]}, but X is {X.dtype}.
  whole-pairs:
    that: key_tables[0][1] == value_tables[0][1]
    message: There are {key_tables[0][1]} keys for {value_tables[0][1]} values.

migrate:
  up_in_words: Give the classes and their positions as keys and values, in the order that the type of `X` asks for.
  up:
    - when: not classes_strings or len(distinct(classes_strings)) < len(classes_strings)
      impossible: The classes are missing or one is repeated, so they make no table of keys and values.
    - set:
        keys_strings: classes_strings if X.dtype == STRING else None
        values_int64s: range(len(classes_strings)) if X.dtype == STRING else None
        keys_int64s: None if X.dtype == STRING else range(len(classes_strings))
        values_strings: None if X.dtype == STRING else classes_strings
        classes_strings: null
  down_in_words: Use CategoryMapper, with the same strings and integers.
  down:
    - when: (key_tables[0][0], value_tables[0][0]) not in ((STRING, INT64), (INT64, STRING))
      impossible: Before version 2 labels map only from strings to integers and back.
    - when: len(distinct(default(keys_strings, keys_int64s))) < key_tables[0][1]
      impossible: A key is repeated, and which of its values counts is not defined.
    - body: |
        Y = CategoryMapper(
            X, cats_strings=default(keys_strings, values_strings), cats_int64s=default(keys_int64s, values_int64s),
            default_int64=default_int64, default_string=default_string
        )

draw:
  classes_strings: null
  keys_floats:
    order: distinct
    length: 3
    among: (0, 1, 1.5, 2)
  keys_int64s: {order: distinct, length: 3, min: 0, max: 4}
  keys_strings:
    order: distinct
    length: 3
    among: ("a", "b", "cat", "dog")
  values_floats: {length: 3}
  values_int64s: {length: 3}
  values_strings:
    length: 3
    among: ("x", "y", "z")

examples:
  - title: Labels to weights
    attributes: {keys_strings: [low, high], values_floats: [0.25, 0.75], default_float: 0.5}
    inputs:
      X: {type: string, data: [high, other]}
    outputs:
      Y: {type: float, data: [0.75, 0.5]}
  - title: There must be values
    attributes: {keys_int64s: [1]}
    inputs:
      X: {type: int64, shape: [N]}
    breaks: one-table
  - title: The keys have the input's type
    attributes: {keys_int64s: [1], values_int64s: [2]}
    inputs:
      X: {type: string, shape: [N]}
    breaks: key-type
  - title: A key has no value
    attributes: {keys_int64s: [1, 2], values_int64s: [2]}
    inputs:
      X: {type: int64, shape: [N]}
    breaks: whole-pairs
