use: search_text
summary: Generates text by drawing each token at random.
description: |
  At each step, `decoder` gives the logits $z$ of the next token. Once the penalties and the masks are
  applied, and `top_p` has removed the unlikely tokens, the token $v$ is drawn with a probability
  proportional to

  $$e^{z_v / \text{temperature}}$$

  This goes on until every item has met `eos_token_id`, or `max_length` is reached.

types:
  T: [float]

inputs:
  - name: presence_mask
    type: I
    optional: true
    shape: (batch, _)
    description: For each item and token, 1 if `presence_penalty` applies to it, and else 0.
  - name: seed
    type: I
    optional: true
    description: One number that starts the random generator.

outputs:
  - name: filtered_logits
    type: T
    optional: true
    description: The logits from which a token was drawn, for debugging.

attributes:
  custom:
    type: int
    default: 0
    flag: true
    description: If 1, the kernel uses its other way of cutting at `top_p`.
  filter_value:
    type: float
    default: -1.0e+20
    description: The logit that a removed token gets.
  min_tokens_to_keep:
    type: int
    default: 0
    description: The least number of tokens that `top_p` leaves.
  presence_penalty:
    type: float
    default: 0.0
    description: What is taken off the logits of the tokens in `presence_mask`.
  temperature:
    type: float
    default: 1.0
    description: What the logits are divided by. A higher one evens the probabilities out.
  top_p:
    type: float
    default: 0.0
    description: >-
      The share of the probability that the most likely tokens, which are kept, must reach together.

draw:
  top_p: {min: 0, max: 1}

open:
  random:
    reason: Which tokens are chosen.

examples:
  - title: Two more tokens
    attributes:
      eos_token_id: 3
      pad_token_id: 3
      decoder: |
        def decoder(input_ids, position_ids, attention_mask, past_0):
            table = const(((0.0, 9.0, 0.0, 0.0), (0.0, 0.0, 9.0, 0.0), (0.0, 0.0, 0.0, 9.0)))
            logits = Gather(table, input_ids)
            present_0 = Identity(past_0)
            return logits, present_0
    inputs:
      input_ids: {type: int32, data: [[0]]}
      max_length: {type: int32, data: [3]}
    outputs:
      sequences: {type: int32, shape: [1, 3]}
