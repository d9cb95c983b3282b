extends: 2
changes:
  - note: Keeps the sign of zero where the amount is 0.
    alters_result_when: mille == 0
migrate:
  up:
    - when: mille == 0
      unchanged: Both zeros are equal as numbers.
      warning: A negative zero now stays negative.
  down: Both zeros are equal as numbers.
