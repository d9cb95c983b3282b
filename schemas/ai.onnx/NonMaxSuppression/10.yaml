category: image
summary: Picks the best-scoring boxes, and drops those that overlap one already picked.
known_as: {pytorch: [nms], tensorflow: [non_max_suppression]}
description: |
  Each class of each item is treated by itself. Its boxes are visited from the highest score down, until
  `max_output_boxes_per_class` are picked. Runtimes visit equal scores in the order of the boxes. A box is
  picked if its score is above `score_threshold`, and its overlap with no picked box is above
  `iou_threshold`. The overlap of two boxes is

  $$\text{IoU} = \frac{\text{area of their intersection}}{\text{area of their union}}$$

inputs:
  - name: boxes
    type: float
    shape: (n, candidates, 4)
    description: The boxes of each item, which all classes share.
  - name: scores
    type: float
    shape: (n, classes, candidates)
    description: The score of each box for each class.
  - name: max_output_boxes_per_class
    type: int64
    optional: true
    description: The most boxes to pick for one class of one item. Without it, none are picked.
  - name: iou_threshold
    type: float
    optional: true
    description: The largest overlap that is tolerated, from 0 to 1. Without it, 0.
  - name: score_threshold
    type: float
    optional: true
    description: >-
      The score that a box must exceed. Without it, any will do. The standard's text drops only lower
      scores, but runtimes drop an equal one too.

outputs:
  - name: selected_indices
    type: int64
    shape: (data_dim(0 if surely(limit == 0) else unknown, 0, n * classes * per_class), 3)
    description: >-
      A row of item, class and box for each pick, ordered by item, then by class, then as they were picked.

attributes:
  center_point_box:
    type: int
    default: 0
    description: What the four numbers of a box are.
    values:
      0: Two opposite corners, as $y_1, x_1, y_2, x_2$.
      1: The center and the sides, as $x, y$, width, height.

let:
  limit: default(max_output_boxes_per_class.item, 0)
  per_class: min(limit, candidates) if surely(limit >= 0) else candidates

require:
  single-numbers:
    that: >-
      all(x is None or x.size == 1 for x in (max_output_boxes_per_class, iou_threshold, score_threshold))
    message: The limit and the two thresholds must each be one number.
  overlap-range:
    that: iou_threshold is None or 0 <= iou_threshold.item <= 1
    message: iou_threshold must lie from 0 to 1, not at {iou_threshold.item}.

draw:
  boxes:
    min: (0, 0, 2, 2)
    max: (1.5, 1.5, 4, 4)
  scores: {order: distinct, min: 0, max: 1, that: scores.size <= 64}
  max_output_boxes_per_class:
    shapes: ((), (1,))
    min: 1
    max: 4
  iou_threshold:
    shapes: ((), (1,))
    among: (0.11, 0.31, 0.61)
  score_threshold:
    shapes: ((), (1,))
    among: (0.21, 0.51)
  candidates: {min: 3}
  center_point_box:
    that: not center_point_box or (max_output_boxes_per_class is not None and iou_threshold is not None)

examples:
  - title: The second box covers the first
    inputs:
      boxes: {type: float, data: [[[0, 0, 10, 10], [0, 1, 10, 11], [20, 20, 30, 30]]]}
      scores: {type: float, data: [[[0.8, 0.9, 0.5]]]}
      max_output_boxes_per_class: {type: int64, data: [5]}
      iou_threshold: {type: float, data: [0.5]}
    outputs:
      selected_indices: {type: int64, data: [[0, 0, 1], [0, 0, 2]]}
  - title: A score at the threshold is dropped
    inputs:
      boxes: {type: float, data: [[[0, 0, 1, 1], [2, 2, 3, 3], [4, 4, 5, 5]]]}
      scores: {type: float, data: [[[0.5, 0.75, 0.75]]]}
      max_output_boxes_per_class: {type: int64, data: [5]}
      iou_threshold: {type: float, data: [0.5]}
      score_threshold: {type: float, data: [0.5]}
    outputs:
      selected_indices: {type: int64, data: [[0, 0, 1], [0, 0, 2]]}
  - title: The limit is one number
    inputs:
      boxes: {type: float, shape: [1, B, 4]}
      scores: {type: float, shape: [1, 2, B]}
      max_output_boxes_per_class: {type: int64, shape: [2]}
    breaks: single-numbers
  - title: An overlap is a fraction
    inputs:
      boxes: {type: float, shape: [1, B, 4]}
      scores: {type: float, shape: [1, 2, B]}
      iou_threshold: {type: float, data: 50}
    breaks: overlap-range
