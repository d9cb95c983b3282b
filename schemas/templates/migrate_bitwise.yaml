# The binary bitwise operators below opset 18.
parameters:
  A: The first input.
  B: The second input.
  by_ones: The bit of the result where 0, 1 and 2 of the operands' bits are set.

migrate:
  down_in_words: >-
    Take the bits of both operands apart with BitShift and Mod, look up the result for each pair, and add them up
    again.
  down:
    - body: |
        width = bits(A.dtype)
        distances = const(range(width), UINT64)
        words = (Unsqueeze(Cast(each, to=UINT64), const((-1,))) for each in (A, B))
        a, b = (Mod(BitShift(each, distances, direction="RIGHT"), const(2, UINT64)) for each in words)
        digits = Gather(const(by_ones), Add(Cast(a, to=INT64), Cast(b, to=INT64)))
        weights = const((*(2 ** i for i in range(width - 1)), -2 ** (width - 1)))
        C = like(MatMul(digits, weights), A)
