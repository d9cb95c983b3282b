# The deliberate differences in the fused operators of com.microsoft.

- kind: body-stays
  operators: [com.microsoft.FusedMatMul, com.microsoft.TransposeMatMul]
  where: {attribute.transA: 1, rank.B: 1}
  rare: true
  reason: With a vector for B, the kernel gives A the transposed shape, but reads its elements as they are.
