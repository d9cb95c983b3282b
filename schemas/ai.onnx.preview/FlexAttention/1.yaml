category: attention
summary: Attention whose scores and weights each pass through a graph of your own.
known_as: {pytorch: [flex_attention]}
description: |
  Each head works by itself. With its queries, keys and values as the rows of $Q$, $K$ and $V$:

  $$Y = g\left(\operatorname{softmax}\left(f(s \, Q K^T)\right)\right) V$$

  The graphs $f$ and $g$ each take one whole tensor with the axes (batch, query head, query, key), in the
  type of the softmax, and give one of the same type and shape. The softmax runs over the keys, and a graph
  that is left out changes nothing. A mask is a graph $f$ that writes $-\infty$.

  There may be fewer heads of keys and values than of queries. Each then serves a run of neighbouring
  query heads.
experimental: true
native: flex_attention

types:
  T1: [floats, bfloat16]

inputs:
  - name: Q
    type: T1
    shape: (batch, q_heads, queries, width)
    description: The queries, by batch, head, step and feature.
  - name: K
    type: T1
    shape: (batch, kv_heads, keys, width)
    description: The keys, with as many features as the queries.
  - name: V
    type: T1
    shape: (batch, kv_heads, keys, value_width)
    description: The values, one for each key.

outputs:
  - name: Y
    type: T1
    shape: (batch, q_heads, queries, value_width)
    description: The mixed values.

attributes:
  prob_mod:
    type: graph
    description: The graph $g$, which changes the weights after the softmax.
  scale:
    type: float
    computed_default: 1 / sqrt(width)
    description: The factor $s$. Without it, 1 over the root of the number of features in a query.
  score_mod:
    type: graph
    description: The graph $f$, which changes the scores before the softmax.
  softmax_precision:
    type: int
    computed_default: precision
    element_type: true
    description: >-
      The element type of the softmax and of both graphs. Without it, double for double inputs, and
      otherwise float.

let:
  precision: default(softmax_precision, DOUBLE if Q.dtype == DOUBLE else FLOAT)
  modified: tensor(precision, (batch, q_heads, queries, keys))

require:
  head-groups:
    that: kv_heads != 0 and q_heads % kv_heads == 0
    message: >-
      {q_heads} query heads cannot share {kv_heads} key heads equally.

function:
  imports:
    ai.onnx: 21
  body: |
    head_count = Gather(Shape(Q), const(1))
    shared = Div(Range(const(0), head_count, const(1)), Div(head_count, Gather(Shape(K), const(1))))
    products = MatMul(Q, Transpose(Gather(K, shared, axis=1), perm=(0, 1, 3, 2)))
    factor = Reciprocal(Sqrt(Cast(Shape(Q, start=3), to=DOUBLE))) if scale is None else const(scale)
    scores = Mul(Cast(products, to=precision), Cast(factor, to=precision))
    weights = Softmax(scores if score_mod is None else inline(score_mod, scores))
    final = weights if prob_mod is None else inline(prob_mod, weights)
    Y = like(MatMul(final, Cast(Gather(V, shared, axis=1), to=precision)), Q)

draw:
  q_heads:
    is: ceil_div(q_heads, kv_heads) * kv_heads
  keys: {min: 1}
  width: {min: 1}
  Q: {min: -2, max: 2}
  K: {min: -2, max: 2}

examples:
  - title: Negated scores prefer the other key
    attributes: {score_mod: "def score_mod(scores):\n    return Neg(scores)\n"}
    inputs:
      Q: {type: float, data: [[[[2, 0]]]]}
      K: {type: float, data: [[[[1, 0], [0, 1]]]]}
      V: {type: float, data: [[[[10], [20]]]]}
    outputs:
      Y: {type: float, data: [[[[18.0443]]]]}
  - title: The heads do not form equal groups
    inputs:
      Q: {type: float, shape: [N, 8, S, 64]}
      K: {type: float, shape: [N, 3, S, 64]}
      V: {type: float, shape: [N, 3, S, 64]}
    breaks: head-groups
