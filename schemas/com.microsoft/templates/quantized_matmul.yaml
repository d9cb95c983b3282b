# A product with an 8-bit matrix, whose result is real.
parameters:
  A: The first factor.
  B: The 8-bit factor.
  scales: The inputs that scale the product.
  b_zero_point: The zero point of `B`, or None.
  bias: The input that is added to each row, or None.

defines:
  width: The number of columns in the result.
  single: The shapes of a parameter that is one number.
  by_column: The shape of one that has a number for each column of each matrix in `B`.
  column_shapes: All the shapes that a parameter of `B` may have.

use:
  - matmul:
      left: A.shape
      right: B.shape

let:
  width: prod(columns)
  # The shapes of a parameter that has one number, or one for each column of each matrix in `B`.
  single: ((), (1,))
  by_column: (*right[:-2], 1, width)
  column_shapes: (*single, by_column, (width,) if B.rank == 2 else by_column)
  scale_fits: (s.shape in column_shapes or broadcasts_to(s.shape, product) for s in scales)

require:
  scale-shape:
    that: all(scale_fits)
    message: >-
      The scales have the shapes {(s.shape for s in scales)}, which must stretch to the product's {product}.
  column-zero-points:
    that: b_zero_point is None or b_zero_point.shape in column_shapes
    message: >-
      b_zero_point has shape {b_zero_point.shape}, but must be one number or one for each column of {right}.
  bias-size:
    that: bias is None or bias.size == width
    message: bias has shape {bias.shape}, but the product has {width} columns.

draw:
  b_scale:
    shapes: column_shapes
    among: (0.125, 0.25, 0.5)
  b_zero_point:
    shapes: (b_scale.shape,)
  bias:
    shapes: ((width,),)
