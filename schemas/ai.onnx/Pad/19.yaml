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
