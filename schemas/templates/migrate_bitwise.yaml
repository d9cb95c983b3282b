# The binary bitwise operators below opset 18. `by_ones` is the result where 0, 1 or 2 of the bits are set.
needs: [A, B, by_ones]

migrate:
  down:
    - body: |
        width = bits(A.dtype)
        distances = const(range(width), UINT64)
        words = (Unsqueeze(Cast(each, to=UINT64), const((-1,))) for each in (A, B))
        a, b = (Mod(BitShift(each, distances, direction="RIGHT"), const(2, UINT64)) for each in words)
        digits = Gather(const(by_ones), Add(Cast(a, to=INT64), Cast(b, to=INT64)))
        weights = const((*(2 ** i for i in range(width - 1)), -2 ** (width - 1)))
        C = like(MatMul(digits, weights), A)
