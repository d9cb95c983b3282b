# A state matrix that each token decays, corrects and adds to.
defines:
  is_gated: Whether the state decays.
  is_delta: Whether a token corrects what the state holds for its key.

attributes:
  chunk_size:
    type: int
    default: 64
    description: How many tokens a runtime might process at once. It never affects the result.
  scale:
    type: float
    default: 0.0
    description: The factor $s$. At 0, it is 1 over the root of the number of features in a key head.
  update_rule:
    type: string
    default: gated_delta
    description: Which of the first two steps apply.
    values:
      linear: Neither.
      gated: The decay, which needs `decay`.
      delta: The correction, which needs `beta`.
      gated_delta: Both.

let:
  is_gated: update_rule in ("gated", "gated_delta")
  is_delta: update_rule in ("delta", "gated_delta")
