extends: 14
changes:
  - The scale and the shift have a type of their own.
  - States that the statistics of a float16 batch are measured in 32 bits.

types:
  U: null
  T1: [floats, bfloat16]
  T2: [floats, bfloat16]

inputs:
  - name: scale
    type: T1
  - name: B
    type: T1
  - name: input_mean
    type: T2
  - name: input_var
    type: T2

outputs:
  - name: running_mean
    type: T2
  - name: running_var
    type: T2

migrate:
  down_in_words: If `scale` and `B` have another type than `X`, cast all three to one type, and cast the result back.
  down:
    - when: surely(scale.dtype != X.dtype)
      body: |
        wide = DOUBLE if DOUBLE in (X.dtype, scale.dtype) else FLOAT
        operands = (*(Cast(one, to=wide) for one in (X, scale, B)), input_mean, input_var)
        normalized, running_mean, running_var = Self(*operands)
        Y = like(normalized, X)
