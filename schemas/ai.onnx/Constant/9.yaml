extends: 1
changes: Accepts integers, booleans, strings and complex numbers.

types:
  T: [all_ir3]

migrate:
  down_in_words: Store booleans and integers as an initializer, or as floats with a Cast.
  down:
    - when: >-
        known(value.value) and (value.dtype == BOOL or is_integer(value.dtype))
        and surely(all(abs(n) <= 2**53 for n in value.value))
      body: output = const(value.value, value.dtype, value.shape)
