extends: 2
changes:
  - note: A key of NaN matches every NaN, and of two equal keys the last one counts.
    alters_result_when: >-
      any(k != k for k in default(keys_floats, ()))
      or any(len(distinct(keys)) < len(keys)
      for keys in (keys_floats, keys_int64s, keys_strings) if keys is not None)
  - Keys, values and the default may be tensors.
  - Accepts double, int16 and int32.
description: |
  A node sets one list of keys, in the type of the input, and one list of values, whose type the result
  takes. They pair up by position, and of two equal keys the last one counts. An element that is not a key
  gives the default of the result's type. A key of NaN matches every NaN.

types:
  T1:
    add: [double, int16, int32]
  T2:
    add: [double, int16, int32]

attributes:
  default_tensor:
    type: tensor
    description: >-
      The one element for what is not found, in the type of the values. Without it, `default_string`,
      `default_int64` or `default_float` applies to values of its type. Other integers get -1, and doubles
      -0.0.
  keys_tensor:
    type: tensor
    description: The keys as a vector, in any type that the input can have.
  values_tensor:
    type: tensor
    description: The values as a vector, in any type that the result can have.

let:
  key_tables: key_lists if keys_tensor is None else (*key_lists, (keys_tensor.dtype, keys_tensor.size))
  value_tables: >-
    value_lists if values_tensor is None else (*value_lists, (values_tensor.dtype, values_tensor.size))

require:
  default-type:
    that: >-
      default_tensor is None or (default_tensor.dtype == value_tables[0][0] and default_tensor.size == 1)
    message: default_tensor must be one {value_tables[0][0]}, like the values.

migrate:
  up: Only a key that is NaN or repeated changes its meaning, and a node that has one is refused.
  down_in_words: Give the keys, the values and the default as lists and numbers, and not as tensors.
  down:
    - when: any(table[0][0] not in (FLOAT, INT64, STRING) for table in (key_tables, value_tables))
      impossible: Before version 4 keys and values are floats, int64s or strings.
    - when: keys_tensor is not None or values_tensor is not None or default_tensor is not None
      opset: 4
      body: |
        kinds = (FLOAT, INT64, STRING)
        keys = (keys_floats, keys_int64s, keys_strings)
        values = (values_floats, values_int64s, values_strings)
        defaults = (default_float, default_int64, default_string)
        if keys_tensor is not None:
            keys = replace(keys, (position(kinds, keys_tensor.dtype),), (keys_tensor.value,))
        if values_tensor is not None:
            values = replace(values, (position(kinds, values_tensor.dtype),), (values_tensor.value,))
        if default_tensor is not None:
            defaults = replace(defaults, (position(kinds, default_tensor.dtype),), (default_tensor.item,))
        Y = LabelEncoder(
            X, keys_floats=keys[0], keys_int64s=keys[1], keys_strings=keys[2],
            values_floats=values[0], values_int64s=values[1], values_strings=values[2],
            default_float=defaults[0], default_int64=defaults[1], default_string=defaults[2]
        )

draw:
  keys_tensor:
    order: distinct
    shapes: ((3,),)
    among: (0, 1, 2, 3, "a", "b", "cat")
  values_tensor:
    shapes: ((3,),)
  default_tensor:
    shapes: ((1,),)

open:
  two-defaults:
    when: >-
      default_tensor is not None and (given(default_float) or given(default_int64) or given(default_string))
    reason: Which of two defaults counts.

examples:
  add:
    - title: The default has the values' type
      attributes: {keys_int64s: [1], values_int64s: [2], default_tensor: {type: float, data: [0]}}
      inputs:
        X: {type: int64, shape: [N]}
      breaks: default-type
