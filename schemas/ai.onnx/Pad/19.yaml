extends: 18
changes: Adds the mode `wrap`.

attributes:
  mode:
    values:
      wrap: >-
        The data continues from its other end: `1 2 3` extends to `2 3 1 2 3 1 2`.

migrate:
  down_in_words: For the mode `wrap`, pick the elements with a Gather on each padded axis.
  down:
    - when: mode == "wrap"
      body: |
        zero = const(0)
        output = data
        for i, a in enumerate(at):
            ahead, behind = amounts[i], amounts[k + i]
            if known((ahead, behind, data.shape[a])):
                left = data.shape[a] + min(ahead, 0) + min(behind, 0)
                span = range(-max(ahead, 0), left + max(behind, 0))
                if ahead or behind:
                    output = Gather(output, const(max(-ahead, 0) + p % left for p in span), axis=a)
            elif not surely(ahead == 0 and behind == 0):
                first, last = Gather(pads, const(i)), Gather(pads, const(k + i))
                left = Add(Gather(Shape(data), const(a)), Add(Min(first, zero), Min(last, zero)))
                span = Range(Neg(Max(first, zero)), Add(left, Max(last, zero)), const(1))
                output = Gather(output, Sub(Mod(span, left), Min(first, zero)), axis=a)

instead:
  # Each padded axis picks its elements.
  - when: >-
      mode != "constant" and known((at, amounts)) and all(p >= 0 for p in amounts)
      and all(b + e == 0 or known(data.shape[a]) for a, b, e in sides)
    opset: 13
    body: |
      output = data
      for a, b, e in sides:
          if b + e > 0:
              d = data.shape[a]
              spots = range(-b, d + e)
              if mode == "wrap":
                  picks = (p % d for p in spots)
              elif mode == "edge" or d == 1:
                  picks = (min(max(p, 0), d - 1) for p in spots)
              else:
                  picks = (d - 1 - abs(p % (2 * d - 2) - (d - 1)) for p in spots)
              output = Gather(output, const(picks), axis=a)
  # The borders are slices of the data, if that is long enough.
  - when: >-
      mode != "constant" and known((at, amounts)) and all(0 <= p <= 64 for p in amounts)
      and granted(all(
        mode == "edge" or b + e == 0 or max(b, e) + (mode == "reflect") <= data.shape[a] for a, b, e in sides
      ))
    opset: 13
    body: |
      output, far = data, 2147483647
      for a, b, e in sides:
          if mode == "wrap":
              cuts = (*repeat((-b, far), min(b, 1)), None, *repeat((0, e), min(e, 1)))
          elif mode == "edge":
              cuts = (*repeat((0, 1), b), None, *repeat((-1, far), e))
          else:
              cuts = (*((p, p + 1) for p in range(b, 0, -1)), None, *((-2 - p, -1 - p) for p in range(e)))
          parts = ()
          for cut in cuts:
              parts = (*parts, output if cut is None else Slice(output, const(cut[:1]), const(cut[1:]), const((a,))))
          output = Concat(*parts, axis=a) if b + e > 0 else output
  # A Slice does the cropping, which may reach into the padding of the other end.
  - when: >-
      known((at, amounts)) and any(p < 0 for p in amounts) and (mode == "constant" or all(p <= 0 for p in amounts))
    body: |
      stops = (e if e < 0 else 2147483647 for _, _, e in sides)
      output = data
      if any(p > 0 for p in amounts):
          output = Self(data, const(max(p, 0) for p in amounts), constant_value, axes)
      output = Slice(output, const(max(-b, 0) for _, b, _ in sides), const(stops), const(at))

examples:
  add:
    - title: Wrapping around
      attributes: {mode: wrap}
      inputs:
        data: {type: float, data: [1, 2, 3]}
        pads: {type: int64, data: [2, 1]}
      outputs:
        output: {type: float, data: [2, 3, 1, 2, 3, 1]}
    - title: Trimming comes first
      attributes: {mode: wrap}
      inputs:
        data: {type: float, data: [1, 2, 3, 4]}
        pads: {type: int64, data: [-1, 2]}
      outputs:
        output: {type: float, data: [2, 3, 4, 2, 3]}
