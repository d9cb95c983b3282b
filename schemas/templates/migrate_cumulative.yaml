# CumSum and CumProd below their first versions.
parameters:
  x: The input that holds the values.
  at: The axis, counted from the front.
  exclusive: The attribute that leaves each element out of its own result.
  reverse: The attribute that runs from the end.
  multiplies: Whether the elements are multiplied, and not added.

migrate:
  down_in_words: >-
    Use a Scan along the axis that keeps the result so far. An axis that may be empty gets one more element, which
    is cut off afterwards.
  down:
    - when: x.rank != 1 and not known(at)
      impossible: Scan stands in for this operator only if the axis is known before the model runs.
    - body: |
        along = 0 if surely(x.rank == 1) else at
        # Only -0 leaves every number as it is in a sum, but the sum of nothing is 0.
        neutral = like(1 if multiplies else 0 if exclusive or is_integer(x.dtype) else -0.0, x)
        # onnxruntime's Scan fails on an empty tensor, or kills the process.
        doubtful = (a for a, dim in enumerate(x.shape) if not surely(dim > 0))
        filled = x
        for a in doubtful:
            others = const(replace(repeat(1, x.rank), (a,), (0,)))
            slab = Add(Mul(Shape(filled), others), Sub(const(1), others))
            filled = Concat(filled, Expand(neutral, slab), axis=a)
        initial = Expand(neutral, Gather(Shape(filled), const((a for a in range(x.rank) if a != along), INT64)))
        def step(so_far, item):
            further = Mul(so_far, item) if multiplies else Add(so_far, item)
            return further, so_far if exclusive else further
        way = (1 if reverse else 0,)
        total, y = Scan(
            initial, filled, body=step, num_scan_inputs=1, scan_input_axes=(along,), scan_output_axes=(along,),
            scan_input_directions=way, scan_output_directions=way
        )
        if doubtful:
            y = Slice(y, const(repeat(0, len(doubtful))), const(repeat(-1, len(doubtful))), const(doubtful))
