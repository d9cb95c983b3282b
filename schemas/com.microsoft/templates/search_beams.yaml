# A search that follows several sequences for each item.
use: search_text

types:
  T: [float, float16]
  F: [float, float16, int32]
  M: [int32]

inputs:
  - name: input_ids
    type: F
    shape: (batch, _, _) if model_type == 2 else (batch, _)
    description: The tokens of each item's prompt. For Whisper, its audio features, by band and frame.
  - name: max_length
  - name: min_length
  - name: num_beams
    type: I
    description: >-
      One number: how many sequences are followed for each item.
  - name: num_return_sequences
    type: I
    description: >-
      One number: how many of them are returned.
  - name: length_penalty
    type: T
    optional: true
    description: >-
      One number: the power $p$ of the length by which a final score is divided. Without it, 1, but the CPU
      kernel needs it.
  - name: repetition_penalty
  - name: vocab_mask
    type: M
  - name: prefix_vocab_mask
    type: M
  - name: attention_mask
  - name: decoder_input_ids
    type: I
    optional: true
    shape: (batch, _)
    description: The tokens with which the decoder starts, in place of `decoder_start_token_id`.
  - name: logits_processor
    type: I
    optional: true
    description: One number. 1 turns on Whisper's rules for timestamps. Without it, 0.

outputs:
  - name: sequences
    shape: (batch, num_return_sequences.item, max_length.item)
    description: >-
      The best sequences of each item. The end token is not among them: `pad_token_id` takes its place, and
      fills the rest.
  - name: sequences_scores
    type: T
    optional: true
    shape: (batch, num_return_sequences.item)
    description: The final score of each of them.
  - name: scores
    type: T
    optional: true
    shape: (steps, batch, num_beams.item, vocabulary)
    description: For each step, item and beam, the score that each token would give it.

attributes:
  model_type:
    values:
      2: Whisper, whose encoder takes audio features.
  early_stopping:
    type: int
    default: 0
    flag: true
    description: If 1, an item is done as soon as `num_beams` of its sequences have ended.

let:
  steps: max_length.item - input_ids.shape[1] if model_type == 0 else unknown

require:
  enough-beams:
    that: 1 <= num_return_sequences.item <= num_beams.item
    message: Cannot return {num_return_sequences.item} sequences from {num_beams.item} beams.

draw:
  num_beams:
    shapes: ((1,),)
    min: 1
    max: 3
  num_return_sequences:
    shapes: ((1,),)
    min: 1
    max: num_beams.item
  length_penalty:
    shapes: ((1,),)
    among: (0.5, 1, 2)
  logits_processor:
    shapes: ((1,),)
    among: (0,)
  decoder_input_ids: {min: 0, max: 1}
