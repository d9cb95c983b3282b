category: linear algebra
summary: Multiplies tensors and sums over axes, as an equation of labels says.
description: |
  The equation has one term for each input, with commas between them, and then `->` and the term of the
  result. A term gives each axis a letter, and case matters. For each value of the result's letters, the
  product of the inputs is summed over all other letters. So `ij,jk->ik` is a matrix product:

  $$Y_{ik} = \sum_j A_{ij} B_{jk}$$

  - Axes with one letter have one dim, though a dim of 1 stretches. A letter twice in one input takes a
    diagonal.
  - `...`, at most once in a term, stands for all axes that have no letter. They broadcast between the
    inputs. The standard wants as many of them in each term that has `...`, and runtimes differ if the
    result's term then lacks it.
  - Without `->`, the result has those axes first, and then each letter that occurs just once, in ASCII
    order.
  - Spaces are ignored.
native: einsum

types:
  T: [numbers]

inputs:
  - name: Inputs
    type: T
    variadic: true
    differentiable: true
    description: The factors.

outputs:
  - name: Output
    type: T
    differentiable: true
    description: The sums, with the axes that the equation gives the result.

attributes:
  equation:
    type: string
    required: true
    description: The labels of the inputs and of the result.

examples:
  - title: A matrix times a vector
    attributes: {equation: "ij,j->i"}
    inputs:
      Inputs: [{type: float, data: [[1, 2], [3, 4]]}, {type: float, data: [1, 10]}]
    outputs:
      Output: {type: float, data: [21, 43]}
  - title: The trace
    attributes: {equation: ii}
    inputs:
      Inputs: [{type: float, data: [[1, 2], [3, 4]]}]
    outputs:
      Output: {type: float, data: 5}
  - title: Attention scores for any batch
    attributes: {equation: "...qd,...kd->...qk"}
    inputs:
      Inputs: [{type: float, shape: [N, 8, 5, 64]}, {type: float, shape: [N, 8, 7, 64]}]
    outputs:
      Output: {type: float, shape: [N, 8, 5, 7]}
  - title: A letter has one dim
    attributes: {equation: "ij,jk"}
    inputs:
      Inputs: [{type: float, shape: [2, 3]}, {type: float, shape: [4, 5]}]
    breaks: dim-mismatch
