# A batch whose channels may come last.
parameters:
  size: Its spatial dims.

defines:
  to_channels_first: The permutation that moves the channels from the end to axis 1.
  to_channels_last: The one that moves them back.

attributes:
  channels_last:
    type: int
    default: 0
    flag: true
    description: >-
      Unless it is 0, the channels of the input and the result are on the last axis, and not on axis 1.

let:
  spatial_rank: len(size)
  to_channels_first: (0, spatial_rank + 1, *range(1, spatial_rank + 1))
  to_channels_last: (0, *range(2, spatial_rank + 2), 1)
