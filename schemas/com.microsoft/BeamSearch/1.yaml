use: search_beams
summary: Generates text by following the few most likely sequences.
description: |
  At each step, `decoder` gives the probabilities of the next token for every beam. Of all the ways to
  extend an item's beams, the `num_beams` most likely are kept. A sequence $y$ of the length $n$ ends at
  `eos_token_id` or at `max_length`, with the score

  $$\frac{1}{n^p} \sum_t \ln P(y_t \mid y_{<t})$$

examples:
  - title: A model that counts to its end token
    attributes:
      eos_token_id: 3
      pad_token_id: 0
      decoder: &decoder |
        def decoder(input_ids, position_ids, attention_mask, past_0):
            table = const(((0.0, 9.0, 0.0, 0.0), (0.0, 0.0, 9.0, 0.0), (0.0, 0.0, 0.0, 9.0)))
            logits = Gather(table, input_ids)
            present_0 = Identity(past_0)
            return logits, present_0
    inputs:
      input_ids: {type: int32, data: [[0]]}
      max_length: {type: int32, data: [5]}
      min_length: {type: int32, data: [1]}
      num_beams: {type: int32, data: [2]}
      num_return_sequences: {type: int32, data: [1]}
      length_penalty: {type: float, data: [1]}
    outputs:
      sequences: {type: int32, data: [[[0, 1, 2, 0, 0]]]}
  - title: More results than beams
    attributes:
      eos_token_id: 3
      pad_token_id: 3
      decoder: *decoder
    inputs:
      input_ids: {type: int32, shape: [N, S]}
      max_length: {type: int32, data: [20]}
      num_beams: {type: int32, data: [2]}
      num_return_sequences: {type: int32, data: [4]}
    breaks: enough-beams
  - title: T5 without its encoder
    attributes:
      model_type: 1
      eos_token_id: 3
      pad_token_id: 3
      decoder: *decoder
    inputs:
      input_ids: {type: int32, shape: [N, S]}
      max_length: {type: int32, data: [20]}
      num_beams: {type: int32, data: [2]}
      num_return_sequences: {type: int32, data: [1]}
    breaks: missing-encoder
