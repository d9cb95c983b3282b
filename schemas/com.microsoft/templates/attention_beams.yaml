# One step of decoding into a cache with room to spare, perhaps for a beam search.
defines:
  batch: The number of items.
  is_in_place: Whether the past and the present cache are one buffer.

use: [attention_heads, attention_scale, attention_penalty, attention_bias]

inputs:
  - name: mask_index
    type: M
    optional: true
    shape: (batch, _)
    description: Which keys count, by item and key. 0 masks a key.
  - name: attention_bias
    shape: (bias_batch, bias_heads, 1, _)
  - name: past_sequence_length
    type: M
    description: How many steps of the cache are filled, as one number.
  - name: beam_width
    type: M
    optional: true
    description: How many neighbouring items are beams of one prompt, as one number. Without it, 1.
  - name: cache_indirection
    type: M
    optional: true
    shape: (_, _, _)
    description: The beam whose cache to read, by prompt, beam and step.

attributes:
  past_present_share_buffer:
    type: int
    computed_default: 0
    flag: true
    description: >-
      If 1, the cache is a buffer with room to spare, and is returned with the new step written into it.

let:
  is_in_place: default(past_present_share_buffer, 0) != 0

draw:
  mask_index: {min: 0, max: 1}
  past_sequence_length:
    shapes: ((1,),)
    min: 0
    max: cached - 1
  beam_width:
    shapes: ((1,),)
    among: (1,)
  cache_indirection:
    shapes: ((batch, 1, cached),)
    among: (0,)
