# Neighbours share a scale in blocks.
parameters:
  block_size: The number of elements in a block.

defines:
  is_valid_block: Whether onnxruntime takes that number.

let:
  is_valid_block: block_size in (2 ** e for e in range(4, 63))

require:
  block-size:
    that: is_valid_block
    message: block_size must be a power of two from 16 upward, not {block_size}.
