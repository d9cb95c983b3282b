category: other
summary: TODO
description: TODO

types:
  T: ['seq(map(int64, float))', 'seq(map(string, float))']

inputs:
  - name: X
    type: float
    description: TODO

outputs:
  - name: Z
    type: T
    description: TODO

attributes:
  classlabels_int64s:
    type: ints
    description: TODO
  classlabels_strings:
    type: strings
    description: TODO
