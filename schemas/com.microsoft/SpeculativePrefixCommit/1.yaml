category: recurrent
summary: Accepts the drafted tokens that a verifying model agrees with, and updates the decoder's bookkeeping.
description: |
  For each request, the drafts are compared with the verifier's predictions, and the run that matches from
  the start is accepted. The control words and the context move on by that run. A record of eight words then
  goes to a ring buffer outside the graph, for the host to read.

  A muted request changes nothing. Faults in the data do not fail the node: they set bits in the request's
  error word.

  onnxruntime has no CPU kernel for it, so its rules were not tested against a kernel.

types:
  I64: [int64]
  I32: [int32]

inputs:
  - name: next_tokens
    type: I64
    description: >-
      The verifier's predictions, by request and row. A single request may leave out the first axis.
  - name: input_ids
    type: I64
    description: The tokens that the verifier read, by request. The drafts follow the first of them.
  - name: status
    type: I32
    description: The verifier's status words. Any that is not 0 marks an error in every request.
  - name: ctl
    type: I64
    description: >-
      Sixteen control words for each request. Word 0 is the pending token, 1 the length, 3 the mute flag, 4
      the ring's counter, 5 the error bits, 6 the number accepted and 7 the length of the cache.
  - name: ctx_commit
    type: I64
    description: The two words of context of each request.
  - name: prefixes
    type: I64
    description: For each request, the two words of context that go with each number of accepted tokens.
  - name: ptrs
    type: I64
    description: The device address of the ring, and how many records it has for each request.

outputs:
  - name: head_c
    type: I32
    shape: (batch,)
    description: The length of each request's cache before this call, or 0 if it is muted or faulty.
  - name: updated_ctl
    type: I64
    shape: ctl.shape
    description: The new control words, in the shape of `ctl`.
  - name: updated_ctx_commit
    type: I64
    shape: ctx_commit.shape
    description: The new contexts, in the shape of `ctx_commit`.

attributes:
  head_rows:
    type: int
    default: 8
    min: 3
    max: 8
    description: How many rows a request has, unless it is muted.

let:
  batch: 1 if next_tokens.rank == 1 else next_tokens.shape[0]

require:
  prediction-rank:
    that: next_tokens.rank in (1, 2)
    message: next_tokens has shape {next_tokens.shape}, but must have rank 1 or 2.
  word-counts:
    that: >-
      ctl.size >= 16 * batch and ctx_commit.size >= 2 * batch and prefixes.size >= 2 * head_rows * batch and
      input_ids.size >= next_tokens.size
    message: >-
      Each of {batch} requests needs 16 words in ctl, 2 in ctx_commit, {2 * head_rows} in prefixes, and an
      input id for each prediction.

draw:
  next_tokens: {keep: true}
  input_ids: {keep: true}
  status: {keep: true}
  ctl: {keep: true}
  ctx_commit: {keep: true}
  prefixes: {keep: true}
  ptrs: {keep: true}
  head_rows: {keep: true}

examples:
  - title: Two requests
    inputs:
      next_tokens: {type: int64, shape: [2, 8]}
      input_ids: {type: int64, shape: [2, 8]}
      status: {type: int32, shape: [1]}
      ctl: {type: int64, shape: [2, 16]}
      ctx_commit: {type: int64, shape: [2, 2]}
      prefixes: {type: int64, shape: [2, 16]}
      ptrs: {type: int64, shape: [2]}
    outputs:
      head_c: {type: int32, shape: [2]}
      updated_ctl: {type: int64, shape: [2, 16]}
      updated_ctx_commit: {type: int64, shape: [2, 2]}
  - title: Predictions with a third axis
    inputs:
      next_tokens: {type: int64, shape: [2, 8, 1]}
      input_ids: {type: int64, shape: [2, 8]}
      status: {type: int32, shape: [1]}
      ctl: {type: int64, shape: [2, 16]}
      ctx_commit: {type: int64, shape: [2, 2]}
      prefixes: {type: int64, shape: [2, 16]}
      ptrs: {type: int64, shape: [2]}
    breaks: prediction-rank
  - title: Control words for only one request
    inputs:
      next_tokens: {type: int64, shape: [2, 8]}
      input_ids: {type: int64, shape: [2, 8]}
      status: {type: int32, shape: [1]}
      ctl: {type: int64, shape: [16]}
      ctx_commit: {type: int64, shape: [2, 2]}
      prefixes: {type: int64, shape: [2, 16]}
      ptrs: {type: int64, shape: [2]}
    breaks: word-counts
