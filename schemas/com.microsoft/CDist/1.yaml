category: linear algebra
summary: Measures the distance from each row of one matrix to each row of another.
known_as: {pytorch: [cdist]}
description: |
  The squared Euclidean distance is

  $$C_{ij} = \sum_k (A_{ik} - B_{jk})^2$$

types:
  T: [double, float]

inputs:
  - name: A
    type: T
    shape: (m, features)
    description: One point in each row.
  - name: B
    type: T
    shape: (n, features)
    description: One point in each row, with as many coordinates.

outputs:
  - name: C
    type: T
    shape: (m, n)
    description: The distances, with a row for each point of `A`.

attributes:
  metric:
    type: string
    default: sqeuclidean
    description: >-
      The distance, by its name in SciPy. onnxruntime computes `sqeuclidean`, and `euclidean`, which is its
      square root.

function:
  imports: {ai.onnx: 21}
  body: |
    if metric not in ("sqeuclidean", "euclidean"):
        raise Impossible("no kernel defines a metric other than sqeuclidean and euclidean")
    a_squares = ReduceSumSquare(A, const((1,)))
    b_squares = ReduceSumSquare(B, const((1,)), keepdims=0)
    squares = Add(Gemm(A, B, a_squares, alpha=-2.0, transB=1), b_squares)
    C = squares if metric == "sqeuclidean" else Sqrt(Max(squares, like(0.0, A)))

draw:
  metric:
    among: ("euclidean", "sqeuclidean")

tolerance: 1.0e-3

examples:
  - title: From two points to one
    attributes: {metric: euclidean}
    inputs:
      A: {type: float, data: [[0, 0], [3, 5]]}
      B: {type: float, data: [[3, 4]]}
    outputs:
      C: {type: float, data: [[5], [1]]}
