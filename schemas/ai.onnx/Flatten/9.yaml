extends: 1
changes: Accepts integers, booleans, strings and complex numbers.

types:
  T: [all_ir3]

migrate:
  down_in_words: For other types than floats, use Reshape.
  down:
    - when: surely(input.dtype not in (FLOAT16, FLOAT, DOUBLE))
      opset: 14
      body: |
        dims = Shape(input)
        rows = const((1,))
        columns = rows
        for a in range(input.rank):
            if a < axis:
                rows = Mul(rows, Gather(dims, const((a,))))
            else:
                columns = Mul(columns, Gather(dims, const((a,))))
        output = Reshape(input, Concat(rows, columns, axis=0), allowzero=1)
