# Softmax, LogSoftmax and Hardmax between opsets 10 and 11.
parameters:
  input: The input that holds the scores.
  axis: The first axis of a row.

migrate:
  up: Only an axis one past the last is no longer allowed, and runtimes never took that.
  down_in_words: Add the rank to a negative `axis`.
  down:
    - when: axis < 0
      set: {axis: axis + input.rank}
