extends: 1
changes:
  - note: Allows negative `indices`.
    needed_when: any(i < 0 for i in indices.value)

inputs:
  - name: indices
    description: Positions along `axis`, in a tensor of any shape. A negative one counts from the end.

examples:
  add:
    - title: The last element
      inputs:
        data: {type: int64, data: [7, 8, 9]}
        indices: {type: int64, data: -1}
      outputs:
        output: {type: int64, data: 9}
