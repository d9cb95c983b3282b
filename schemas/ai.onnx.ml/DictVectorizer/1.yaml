category: other
summary: TODO
description: TODO

types:
  T1: ['map(int64, double)', 'map(int64, float)', 'map(int64, string)', 'map(string, double)', 'map(string,
      float)', 'map(string, int64)']
  T2: [double, float, int64, string]

inputs:
  - name: X
    type: T1
    description: TODO

outputs:
  - name: Y
    type: T2
    description: TODO

attributes:
  int64_vocabulary:
    type: ints
    description: TODO
  string_vocabulary:
    type: strings
    description: TODO
