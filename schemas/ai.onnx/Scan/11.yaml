extends: 9
changes:
  - note: Allows negative axes.
    needed_when: any(a < 0 for a in (*default(scan_input_axes, ()), *default(scan_output_axes, ())))

attributes:
  scan_input_axes:
    description: >-
      For each scanned input, the axis of its steps. A negative one counts from the last. Without it, 0.
  scan_output_axes:
    description: >-
      For each stack, where its new axis stands. A negative one counts from the last. Without it, 0.

migrate:
  down_in_words: Add the rank to each negative entry of `scan_input_axes` and `scan_output_axes`.
  down:
    - when: as needed
      set:
        scan_input_axes: >-
          None if scan_input_axes is None
          else (a if a >= 0 else a + x.rank for a, x in zip(scan_input_axes, initial_state_and_scan_inputs[states:]))
        scan_output_axes: >-
          None if scan_output_axes is None
          else (a if a >= 0 else a + y.rank + 1 for a, y in zip(scan_output_axes, results(body)[states:]))
