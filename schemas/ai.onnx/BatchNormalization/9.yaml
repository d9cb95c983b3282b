extends: 7
changes: Drops `spatial`, and reads a vector as a batch with one channel.

inputs:
  - name: X
    shape: (_, *size)
    differentiable: true
    description: A batch, with the channels on axis 1. A vector has one channel.
  - name: scale
    differentiable: true
  - name: B
    differentiable: true
  - name: mean
    differentiable: true
  - name: var
    differentiable: true

outputs:
  - name: Y
    differentiable: true
  - name: mean
    differentiable: false
  - name: var
    differentiable: false
  - name: saved_mean
    differentiable: false
  - name: saved_var
    differentiable: false

attributes:
  spatial: null

let:
  expected: (1,) if len(size) == 0 else (size[0],)

migrate:
  up_in_words: Drop `spatial`. If it was 0, flatten the input and the parameters, and reshape the result.
  up:
    - when: spatial or surely(X.rank == 2)
      set: {spatial: null}
    - when: output_count > 1
      impossible: From opset 9 on, training has statistics for each channel, not for each position.
    - body: |
        parameters = (Reshape(one, const((-1,))) for one in (scale, B, mean, var))
        Y = Reshape(Self(Flatten(X), *parameters), Shape(X))
  down_in_words: Give an input of one axis a second one for the channels, and take that off the result.
  down:
    - when: surely(X.rank == 1) and output_count == 1
      body: Y = Squeeze(Self(Unsqueeze(X, axes=(1,)), scale, B, mean, var), axes=(1,))

rulings:
  reference-momentum:
    wrong: [reference]
    reason: Outside training it still mixes the statistics of the batch into the stored ones.
