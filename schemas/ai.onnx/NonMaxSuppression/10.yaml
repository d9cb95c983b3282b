category: other
summary: TODO
description: TODO

inputs:
  - name: boxes
    type: float
    description: TODO
  - name: scores
    type: float
    description: TODO
  - name: max_output_boxes_per_class
    type: int64
    optional: true
    description: TODO
  - name: iou_threshold
    type: float
    optional: true
    description: TODO
  - name: score_threshold
    type: float
    optional: true
    description: TODO

outputs:
  - name: selected_indices
    type: int64
    description: TODO

attributes:
  center_point_box:
    type: int
    default: 0
    description: TODO
