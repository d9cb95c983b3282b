# A product of `A` and the 8-bit `B` with a real result. An operator lists its `scales`.
needs: [A, B, b_zero_point, bias, scales]
use: matmul

let:
  left: A.shape
  right: B.shape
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
