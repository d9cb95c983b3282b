use: search_beams
summary: Transcribes audio with a Whisper model, by a beam search.
description: |
  `encoder` reads the audio features once, and `decoder` then extends the sequences as in BeamSearch. The
  operator also knows Whisper's special tokens, and can return the scores of the decoder's attention to the
  audio, from which DynamicTimeWarping finds the time of each token.

types:
  V: [float]

inputs:
  - name: cross_qk_layer_head
    type: I
    optional: true
    description: The pairs of a layer and a head that `cross_qk` covers, one in each row. Without it, all.
  - name: extra_decoding_ids
    type: I
    optional: true
    description: >-
      For each item, further tokens to start with, which `cross_qk` covers too. A negative one ends them.
  - name: temperature
    type: T
    optional: true
    description: One number by which the logits are divided. Without it, 1.

outputs:
  - name: cross_qk
    type: V
    optional: true
    description: The attention scores, by item, sequence, head, token and audio frame.
  - name: non_speech_probs
    type: T
    optional: true
    description: For each item, the probability of `no_speech_token_id` at the start.

attributes:
  beginning_timestamp_token_id:
    type: int
    description: The token of the earliest timestamp.
  decoder_output_cross_qk:
    type: int
    flag: true
    description: If not 0, `decoder` also gives the scores of its attention to the audio.
  model_type:
    type: int
    default: 2
    description: The kind of model, which is 2 for Whisper.
  no_speech_token_id:
    type: int
    description: The token which says that the audio has no speech.
  no_timestamps_token_id:
    type: int
    description: The token that turns timestamps off.
  start_of_lm_token_id:
    type: int
    description: The token that opens a prompt for the language model.
  transcribe_token_id:
    type: int
    description: The token that asks for a transcript.
  translate_token_id:
    type: int
    description: The token that asks for a translation.

examples:
  - title: The best of two beams
    attributes:
      eos_token_id: 3
      pad_token_id: 3
      decoder_start_token_id: 0
      encoder: |
        def encoder(encoder_input_ids, decoder_input_ids):
            logits = Gather(const(((0.0, 9.0, 0.0, 0.0),)), decoder_input_ids)
            encoder_hidden_states = Identity(encoder_input_ids)
            cache = Unsqueeze(encoder_input_ids, const((1,)))
            return logits, encoder_hidden_states, cache, cache, cache, cache
      decoder: |
        def decoder(input_ids, self_keys, self_values, cross_keys, cross_values):
            table = const(((0.0, 9.0, 0.0, 0.0), (0.0, 0.0, 9.0, 0.0), (0.0, 0.0, 0.0, 9.0)))
            logits = Gather(table, input_ids)
            return logits, self_keys, self_values
    inputs:
      input_ids: {type: float, data: [[[0, 1], [1, 0]]]}
      max_length: {type: int32, data: [3]}
      min_length: {type: int32, data: [1]}
      num_beams: {type: int32, data: [2]}
      num_return_sequences: {type: int32, data: [1]}
      length_penalty: {type: float, data: [1]}
    outputs:
      sequences: {type: int32, shape: [1, 1, 3]}
