extends: 1
changes:
  - note: Allows negative `indices`.
    needed_when: any(i < 0 for i in indices.value)

inputs:
  - name: indices
    description: Positions along `axis`, in a tensor of any shape. A negative one counts from the end.

migrate:
  down_in_words: Add the length of the axis to each negative index first.
  down:
    - when: surely(all(i >= 0 for i in indices.extremes))
      unchanged: No index counts from the end.
    - when: known(indices.value) and known(length)
      set:
        indices: const((i % length for i in indices.value), indices.dtype, indices.shape)
    - body: |
        dims = Shape(data)
        extent = Gather(dims, const(at) if known(at) else Add(Size(dims), const(axis)))
        from_end = Cast(Less(Cast(indices, to=FLOAT), const(0.0)), to=INT64)
        output = Self(data, Add(Cast(indices, to=INT64), Mul(from_end, extent)))

examples:
  add:
    - title: The last element
      inputs:
        data: {type: int64, data: [7, 8, 9]}
        indices: {type: int64, data: -1}
      outputs:
        output: {type: int64, data: 9}
