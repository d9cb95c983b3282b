# Generating tokens one by one with a subgraph. An operator gives the type and the shape of `input_ids`.
defines:
  batch: The number of prompts.
  vocabulary: The number of different tokens.

category: text
deterministic: false

types:
  I: [int32]

inputs:
  - name: input_ids
    type: I
    shape: (batch, prompt)
    description: The tokens of each item's prompt.
  - name: max_length
    type: I
    description: >-
      One number: the length at which a sequence ends at the latest.
  - name: min_length
    type: I
    optional: true
    description: >-
      One number: the length below which `eos_token_id` cannot be chosen. Without it, 0, but the CPU
      kernels of the beam searches need it.
  - name: repetition_penalty
    type: T
    optional: true
    description: >-
      One positive number. Above 1, it lowers the scores of the tokens that a sequence already has. Without
      it, 1.
  - name: vocab_mask
    type: I
    optional: true
    shape: (_,)
    description: For each token of the vocabulary, 0 if it is never to be chosen, and else 1.
  - name: prefix_vocab_mask
    type: I
    optional: true
    shape: (batch, _)
    description: A mask like `vocab_mask` for each item, which holds for the first new token only.
  - name: attention_mask
    type: I
    optional: true
    description: For each position of `input_ids`, 0 if it is padding, and else 1.

outputs:
  - name: sequences
    type: I
    shape: (batch, max_length.item)
    description: >-
      The tokens of each item. The end token is not among them: `pad_token_id` takes its place, and fills the
      rest. Once every item has ended, the CPU kernel stops, and what follows is undefined.

attributes:
  decoder:
    type: graph
    required: true
    description: The model that gives the logits of the next token, and the keys and values to keep.
  decoder_start_token_id:
    type: int
    default: -1
    description: The token with which the decoder of an encoder-decoder model starts.
  encoder:
    type: graph
    description: The model that runs once on the prompt, before `decoder`.
  eos_token_id:
    type: int
    required: true
    description: The token that ends a sequence.
  init_decoder:
    type: graph
    description: What a model without an encoder runs for the first step. Without it, `decoder`.
  model_type:
    type: int
    default: 0
    description: The kind of model.
    values:
      0: A decoder alone, as in GPT-2.
      1: An encoder with a decoder, as in T5.
  no_repeat_ngram_size:
    type: int
    default: 0
    description: If above 0, no run of this many tokens may occur twice in a sequence.
  pad_token_id:
    type: int
    required: true
    description: The token that fills a sequence up.
  vocab_size:
    type: int
    default: -1
    description: The number of tokens in the vocabulary. With -1, it is the last dim of the decoder's logits.

let:
  vocabulary: vocab_size if vocab_size > 0 else unknown

require:
  missing-encoder:
    that: model_type == 0 or encoder is not None
    message: A model_type of {model_type} needs an encoder.
  room-to-grow:
    that: model_type != 0 or max_length.item > input_ids.shape[1]
    message: >-
      max_length is {max_length.item}, which leaves no room after a prompt of {input_ids.shape[1]} tokens.

draw:
  input_ids: {keep: true}
  decoder: {keep: true}
  decoder_start_token_id: {keep: true}
  encoder: {keep: true}
  eos_token_id: {keep: true}
  init_decoder: {keep: true}
  model_type: {keep: true}
  pad_token_id: {keep: true}
  vocab_size: {keep: true}
  max_length:
    shapes: ((1,),)
    min: 4
    max: 8
  min_length:
    shapes: ((1,),)
    min: 0
    max: 3
  repetition_penalty:
    shapes: ((1,),)
    among: (1, 1.5)
  vocab_mask:
    among: (1,)
  prefix_vocab_mask:
    among: (1,)
  attention_mask:
    shapes: (input_ids.shape,)
    among: (1,)
