use: search_text
summary: Generates text by always taking the most likely token.
description: |
  At each step, `decoder` gives the logits $z$ of the next token. Once the penalty and the masks are applied,
  the sequence grows by

  $$\operatorname{argmax}_v \, z_v$$

  This goes on until every item has met `eos_token_id`, or `max_length` is reached. Without an encoder, a
  sequence starts with its prompt.

types:
  T: [float]

examples:
  - title: A model that counts to its end token
    attributes:
      eos_token_id: 3
      pad_token_id: 1
      decoder: &decoder |
        def decoder(input_ids, position_ids, attention_mask, past_0):
            table = const(((0.0, 9.0, 0.0, 0.0), (0.0, 0.0, 9.0, 0.0), (0.0, 0.0, 0.0, 9.0)))
            logits = Gather(table, input_ids)
            present_0 = Identity(past_0)
            return logits, present_0
    inputs:
      input_ids: {type: int32, data: [[0]]}
      max_length: {type: int32, data: [4]}
    outputs:
      sequences: {type: int32, data: [[0, 1, 2, 1]]}
  - title: The prompt fills the sequence
    attributes:
      eos_token_id: 3
      pad_token_id: 3
      decoder: *decoder
    inputs:
      input_ids: {type: int32, shape: [N, 8]}
      max_length: {type: int32, data: [8]}
    breaks: room-to-grow
