# The deliberate differences in the tensor and search operators of com.microsoft.

- kind: stricter
  operators: [com.microsoft.ConvTransposeWithDynamicPads]
  where: {code: spatial-axes, attribute.strides: [[]]}
  reason: &empty As in ConvTranspose, a list has an entry for each axis. The kernel ignores an empty one.
- kind: stricter
  operators: [com.microsoft.ConvTransposeWithDynamicPads]
  where: {code: spatial-axes, attribute.dilations: [[]]}
  rare: true
  reason: *empty
- kind: stricter
  operators: [com.microsoft.WordConvEmbedding]
  where: {code: rank-mismatch, valid: false}
  reason: The kernel reads the leading dims of an input, and ignores any further ones.
- kind: stricter
  operators: [com.microsoft.WordConvEmbedding]
  where: {code: dim-mismatch, spoiled: W}
  reason: The second dim of W is documented as 1. The kernel does not look at it, and so misreads the weights.

- kind: example
  operators: [com.microsoft.BeamSearch, com.microsoft.GreedySearch]
  where: {case: A model that counts to its end token}
  reason: &untyped >-
    The kernel needs the types of its subgraphs' inputs, which an example cannot declare.
    test_microsoft_search.py runs the example with subgraphs that have them.
- kind: example
  operators: [com.microsoft.Sampling]
  where: {case: Two more tokens}
  reason: *untyped
- kind: example
  operators: [com.microsoft.WhisperBeamSearch]
  where: {case: The best of two beams}
  reason: *untyped
