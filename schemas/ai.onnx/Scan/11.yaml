extends: 9
changes:
  - note: Allows negative axes.
    needed_when: any(a < 0 for a in (*default(scan_input_axes, ()), *default(scan_output_axes, ())))
