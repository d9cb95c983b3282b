extends: 9
changes:
  - >-
    `training_mode` selects training, which gives just the two stored statistics as further outputs.
  - The statistics are named `input_mean` and `input_var`, and have a type of their own.
  - Accepts bfloat16.
output_counts: [1, 3]

types:
  T:
    add: [bfloat16]
  U: [floats, bfloat16]

inputs:
  - name: mean
    remove: true
  - name: var
    remove: true
  - name: input_mean
    type: U
    shape: (*each,)
    differentiable: true
    description: The stored mean of each channel.
  - name: input_var
    type: U
    shape: (*each,)
    differentiable: true
    description: The stored variance of each channel.

outputs:
  - name: mean
    remove: true
  - name: var
    remove: true
  - name: saved_mean
    remove: true
  - name: saved_var
    remove: true
  - name: running_mean
    type: U
    optional: true
    shape: statistics
    differentiable: false
    description: In training, the stored mean after this batch.
  - name: running_var
    type: U
    optional: true
    shape: statistics
    differentiable: false
    description: In training, the stored variance after this batch.

attributes:
  training_mode:
    type: int
    default: 0
    flag: true
    description: Unless it is 0, the node is training.

require:
  outputs-of-mode:
    that: output_count == 3 if training_mode else not (wanted(running_mean) or wanted(running_var))
    message: >-
      A node has three outputs in training and one otherwise, but training_mode is {training_mode} and it
      has {output_count}.

migrate:
  up_in_words: If the node has more than one output, set `training_mode` to 1.
  up:
    - when: wanted(saved_mean) or wanted(saved_var)
      impossible: From opset 14 on BatchNormalization does not give saved_mean and saved_var.
    - when: output_count > 1
      set: {training_mode: 1}
  down_in_words: >-
    For training, compute the statistics of the batch with ReduceMean, and normalize by those. If the statistics have
    another type than `X`, cast all inputs to one type.
  down:
    - when: training_mode
      body: |
        wide = DOUBLE if X.dtype == DOUBLE else FLOAT
        x = X if X.dtype == wide else Cast(X, to=wide)
        others = (0, *range(2, X.rank))
        center = ReduceMean(x, axes=others)
        centered = Sub(x, center)
        batch_mean = Reshape(center, const((-1,)))
        batch_var = Reshape(ReduceMean(Mul(centered, centered), axes=others), const((-1,)))
        normalized = Self(x, Cast(scale, to=wide), Cast(B, to=wide), batch_mean, batch_var)
        Y = normalized if X.dtype == wide else like(normalized, X)
        running_mean, running_var = (
            Add(Mul(old, like(momentum, old)), Mul(like(new, old), like(1 - momentum, old)))
            for old, new in ((input_mean, batch_mean), (input_var, batch_var))
        )
    - when: surely(input_mean.dtype != X.dtype)
      body: |
        wide = DOUBLE if DOUBLE in (X.dtype, input_mean.dtype) else FLOAT
        Y = like(Self(*(Cast(one, to=wide) for one in (X, scale, B, input_mean, input_var))), X)

draw:
  var: null
  input_var: {min: 0.125}

open:
  training: null

rulings:
  reference-momentum: null

examples:
  - title: With stored statistics
    attributes: {epsilon: 0.0}
    inputs:
      X: {type: float, data: [[1, 10], [5, 30]]}
      scale: {type: float, data: [1, 1]}
      B: {type: float, data: [0, 100]}
      input_mean: {type: float, data: [3, 20]}
      input_var: {type: float, data: [4, 25]}
    outputs:
      Y: {type: float, data: [[-1, 98], [1, 102]]}
  - title: One step of training
    attributes: {training_mode: 1, momentum: 0.5}
    inputs:
      X: {type: float, data: [[1], [5]]}
      scale: {type: float, data: [1]}
      B: {type: float, data: [0]}
      input_mean: {type: float, data: [0]}
      input_var: {type: float, data: [1]}
    outputs:
      Y: {type: float, data: [[-1], [1]]}
      running_mean: {type: float, data: [1.5]}
      running_var: {type: float, data: [2.5]}
  - title: Training has three outputs
    attributes: {training_mode: 1}
    inputs:
      X: {type: float, shape: [N, 3]}
      scale: {type: float, shape: [3]}
      B: {type: float, shape: [3]}
      input_mean: {type: float, shape: [3]}
      input_var: {type: float, shape: [3]}
    breaks: outputs-of-mode
  - title: The parameters follow axis 1
    inputs:
      X: {type: float, shape: [N, 3, 8, 8]}
      scale: {type: float, shape: [8]}
      B: {type: float, shape: [8]}
      input_mean: {type: float, shape: [8]}
      input_var: {type: float, shape: [8]}
    breaks: one-for-each-channel
