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
  down:
    - when: any(a < 0 for a in default(scan_output_axes, ()))
      impossible: Before opset 11 scan_output_axes count from the front.
    - when: any(a < 0 for a in default(scan_input_axes, ()))
      set:
        scan_input_axes: >-
          (normalize_axis(a, x.rank) for a, x in zip(scan_input_axes, initial_state_and_scan_inputs[states:]))
