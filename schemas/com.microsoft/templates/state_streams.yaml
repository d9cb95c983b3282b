# Several residual streams in one tensor. The input that holds them binds `lead`, and then either
# `flat_width`, or `stated_streams` and `stated_width`.
needs: [flat_width, stated_streams, stated_width]

attributes:
  num_branches:
    type: int
    default: 0
    min: 0
    description: >-
      The number of streams $C$, if they lie side by side on the last axis. At 0, the last two axes are
      (stream, feature).

let:
  stream_count: num_branches if num_branches else stated_streams
  width: flat_width // num_branches if num_branches else stated_width

require:
  whole-streams:
    that: num_branches == 0 or flat_width % num_branches == 0
    message: >-
      {flat_width} features do not divide into {num_branches} streams.
  empty-streams:
    that: stream_count > 0 and width > 0
    message: There are {stream_count} streams of {width} features, and neither number may be 0.
