category: linear algebra
summary: Multiplies each row by the weight matrices that are chosen for it, as in a mixture of experts.
description: |
  Row $m$ chooses one group for each of its slots $s$. With $g = \text{group\_indices}[m, s]$:

  $$\text{output}[m, s] = \text{input}[m] \cdot \text{weights}[g] + \text{bias}[g]$$

  The results of a row's slots are not combined. A group's number is never negative.

types:
  T: [floats, bfloat16]
  Tind: [int32, int64]

inputs:
  - name: input
    type: T
    shape: (m, k)
    differentiable: true
    description: The rows, such as one for each token.
  - name: weights
    type: T
    shape: (groups, n, k) if transB else (groups, k, n)
    differentiable: true
    description: One matrix for each group.
  - name: group_indices
    type: Tind
    shape: (m, slots)
    differentiable: false
    description: The groups that each row chooses.
  - name: bias
    type: T
    optional: true
    shape: (groups, n)
    differentiable: true
    description: One vector for each group. Without it, 0.

outputs:
  - name: output
    type: T
    shape: (m, slots, n)
    differentiable: true
    description: One product for each row and slot.

attributes:
  transB:
    type: int
    default: 0
    flag: true
    description: Unless it is 0, each matrix in `weights` is stored transposed.

require:
  group-range:
    that: all(0 <= g < groups for g in group_indices.value)
    message: The group indices {group_indices.value} must lie from 0 to {groups - 1}.

function:
  body: |
    chosen = Gather(Transpose(weights, perm=(0, 2, 1)) if transB else weights, group_indices)
    products = Squeeze(MatMul(Unsqueeze(input, const((1, 2))), chosen), const((2,)))
    output = products if bias is None else Add(products, Gather(bias, group_indices))

draw:
  group_indices: {min: 0, max: groups - 1}

examples:
  - title: Each row has its own expert
    inputs:
      input: {type: float, data: [[1, 2], [3, 4]]}
      weights: {type: float, data: [[[1], [1]], [[10], [0]]]}
      group_indices: {type: int64, data: [[0], [1]]}
    outputs:
      output: {type: float, data: [[[3]], [[30]]]}
  - title: Groups do not count from the end
    inputs:
      input: {type: float, shape: [1, 2]}
      weights: {type: float, shape: [4, 2, 3]}
      group_indices: {type: int64, data: [[-1]]}
    breaks: group-range
