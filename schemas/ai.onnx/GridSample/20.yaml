extends: 16
changes:
  - note: The modes `bilinear` and `bicubic` are now called `linear` and `cubic`.
    alters_result_when: "False"
  - Accepts any number of spatial axes.

inputs:
  - name: X
    shape: (n, c, *size)
    description: A batch, with the channels on axis 1 and the spatial axes after them.
  - name: grid
    shape: (n, *extent, coordinates)
    description: >-
      For each item and each output position, the place to read, with one coordinate for each spatial axis.

outputs:
  - name: Y
    shape: (n, c, *same(extent, repeat(unknown, len(size))))

attributes:
  mode:
    default: linear
    values:
      bilinear: null
      bicubic: null
      linear: From its two neighbours on each axis.
      cubic: From its four neighbours on each axis, by the cubic kernel of Resize with $a = -0.75$.

require:
  grid-rank:
    that: coordinates == len(size) and len(extent) == len(size)
    message: >-
      For X of shape {X.shape}, the grid needs {len(size)} spatial axes and as many coordinates, but has
      shape {grid.shape}.

migrate:
  up_in_words: Write the mode `bilinear` as `linear`, and `bicubic` as `cubic`.
  up:
    - when: not given(mode)
      unchanged: The default has only another name.
    - set:
        mode: ("linear" if mode == "bilinear" else "cubic" if mode == "bicubic" else mode)
  down_in_words: Write the mode `linear` as `bilinear`, and `cubic` as `bicubic`.
  down:
    - when: len(size) != 2 and len(extent) != 2
      impossible: Before opset 20 GridSample takes only images with two spatial axes.
    - when: not given(mode)
      unchanged: The default has only another name.
    - set:
        mode: ("bilinear" if mode == "linear" else "bicubic" if mode == "cubic" else mode)

draw:
  coordinates: {is: len(size)}
  extent: {length: len(size)}
  size: {min: 1}

examples:
  add:
    - title: A volume needs three coordinates
      inputs:
        X: {type: float, shape: [N, 1, 4, 4, 4]}
        grid: {type: float, shape: [N, 2, 2, 2, 2]}
      breaks: grid-rank
