# Several residual streams in one tensor.
parameters:
  flat_width: Its last dim, if the streams stand side by side on that axis.
  stated_streams: Otherwise, the dim that counts the streams.
  stated_width: And the dim that counts the features of one.

defines:
  stream_count: The number of streams.
  width: The number of features in each.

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
