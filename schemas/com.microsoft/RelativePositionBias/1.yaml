category: attention
summary: Looks up an addend of attention scores by the distance from query to key, as in T5.
description: |
  Each head has a learned number for each bucket of distances. With $n$ buckets for a direction,
  $e = \lfloor n / 2 \rfloor$ and `max_distance` as $m$, a distance $d$ below $e$ has bucket $d$. A greater
  one has

  $$\min\left(n - 1, \; e + \left\lfloor (n - e) \frac{\ln(d / e)}{\ln(m / e)} \right\rfloor\right)$$

  onnxruntime has no CPU kernel for it, so its rules were not tested against a kernel.

types:
  T: [float, float16]
  U: [int64]

inputs:
  - name: bias_table
    type: T
    shape: (_, heads)
    description: >-
      The learned numbers. The shape is (bucket, head), but the elements are stored one head after the other.
  - name: query_length
    type: U
    description: The number of queries.
  - name: key_length
    type: U
    description: The number of keys. The CUDA kernel takes only as many as there are queries.

outputs:
  - name: output
    type: T
    shape: (1, heads, query_length.item, key_length.item)
    description: The addends, by head, query and key, after an axis of 1 for the items.

attributes:
  is_bidirectional:
    type: int
    default: 0
    flag: true
    description: >-
      If 1, the second half of the buckets is for keys after the query, and the first half for the others. If
      0, all buckets are for one direction.
  max_distance:
    type: int
    required: true
    description: The distance $m$, beyond which no bucket starts.

draw:
  query_length:
    shapes: ((1,),)
    min: 1
    max: 5
  key_length:
    shapes: ((1,),)
    among: (query_length.item,)
  max_distance:
    among: (16, 128)

examples:
  - title: An encoder of T5
    attributes: {is_bidirectional: 1, max_distance: 128}
    inputs:
      bias_table: {type: float, shape: [32, 8]}
      query_length: {type: int64, data: 20}
      key_length: {type: int64, data: 20}
    outputs:
      output: {type: float, shape: [1, 8, 20, 20]}
