extends: 27
changes: Adds `v_num_heads` and the output `states`. A gate that the rule does not use must be left out.

outputs:
  - name: states
    type: S
    optional: true
    dtype: state_type
    shape: (batch, steps, heads, key_width, value_width)
    differentiable: false
    description: The matrices after every token, in the type of `present_state`.

attributes:
  v_num_heads:
    type: int
    default: 0
    min: 0
    description: >-
      The number of heads in `value`, each with a state, or 0 for `kv_num_heads`. If it is set, queries and
      keys have one number of heads, and each of them serves a run of neighbouring states.
  kv_num_heads:
    description: The number of heads in `key`, and by default in `value`.

let:
  heads: v_num_heads if v_num_heads else kv_num_heads

require:
  gates-of-rule:
    that: (decay is not None) == is_gated and (beta is not None) == is_delta
  value-heads:
    that: not v_num_heads or (q_num_heads == kv_num_heads and v_num_heads % kv_num_heads == 0)
    message: >-
      v_num_heads={v_num_heads} needs equal numbers of query and key heads that divide it, not {q_num_heads}
      and {kv_num_heads}.

function:
  body: |
    # One more token that changes nothing is appended, so that an empty sequence can be scanned too.
    longer = const((0, 0, 0, 0, 1, 0))
    q = Reshape(Pad(Cast(query, to=FLOAT), longer), const((0, 0, q_num_heads, -1)))
    k = Reshape(Pad(Cast(key, to=FLOAT), longer), const((0, 0, kv_num_heads, 1, -1)))
    v = Reshape(Pad(Cast(value, to=FLOAT), longer), const((0, 0, heads, 1, -1)))
    if heads > kv_num_heads:
        shared = const((h * kv_num_heads // heads for h in range(heads)))
        q = Gather(q, shared, axis=2)
        k = Gather(k, shared, axis=2)
    q = Reshape(q, const((0, 0, heads, max(q_num_heads // heads, 1), -1)))
    gates = ()
    if is_gated:
        gates = (Exp(Reshape(Pad(Cast(decay, to=FLOAT), longer), const((0, 0, heads, -1, 1)))),)
    if is_delta:
        gates = (*gates, Reshape(Pad(Cast(beta, to=FLOAT), longer), const((0, 0, -1, 1, 1))))
    if past_state is None:
        dims = Concat(Shape(k, end=1), const((heads,)), Shape(k, start=4), Shape(v, start=4), axis=0)
        start = Expand(const(0.0), dims)
    else:
        start = Cast(past_state, to=FLOAT)

    def token(before, q_t, k_t, v_t, *gates_t: len(gates)):
        kept = Mul(before, gates_t[0]) if is_gated else before
        written = Mul(gates_t[-1], Sub(v_t, MatMul(k_t, kept))) if is_delta else v_t
        after = Add(kept, Mul(Transpose(k_t, perm=(0, 1, 3, 2)), written))
        return after, MatMul(q_t, after), *repeat(after, wanted(states))

    swap = (1, 0, 2, 3, 4)
    by_step = (Transpose(x, perm=swap) for x in (q, k, v, *gates))
    scanned = Scan(start, *by_step, body=token, num_scan_inputs=len(by_step), _outputs=2 + wanted(states))
    final, read = scanned[:2]
    factor = const(scale) if scale else Reciprocal(Sqrt(Cast(Shape(k, start=4), to=FLOAT)))
    packed = Reshape(Transpose(Mul(read, factor), perm=swap), const((0, 0, -1)))
    output = like(Slice(packed, const((0,)), const((-1,)), const((1,))), query)
    present_state = like(final, default(past_state, query))
    if wanted(states):
        trail = Slice(scanned[2], const((0,)), const((-1,)))
        states = like(Transpose(trail, perm=swap), default(past_state, query))

migrate:
  up_in_words: Leave out `decay` and `beta` where the update rule does not use them.
  up:
    - set:
        decay: decay if is_gated else None
        beta: beta if is_delta else None
  down: A node with `v_num_heads` or `states` becomes its body.

draw:
  v_num_heads:
    among: (0, kv_num_heads, 2 * kv_num_heads)

examples:
  add:
    - title: Value heads come in equal runs
      attributes: {q_num_heads: 2, kv_num_heads: 2, v_num_heads: 3, update_rule: linear}
      inputs:
        query: {type: float, shape: [N, T, 8]}
        key: {type: float, shape: [N, T, 8]}
        value: {type: float, shape: [N, T, 12]}
      breaks: value-heads
