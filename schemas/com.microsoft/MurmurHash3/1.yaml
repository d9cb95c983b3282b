category: text
summary: Hashes each element to 32 bits.
description: |
  The hash is the 32-bit MurmurHash3 for x86. It reads the bytes of a string, or those of a number with the
  least significant first. It is fast, and not meant for cryptography.

types:
  T1: [wide_integers, double, float, string]
  T2: [int32, uint32]

inputs:
  - name: X
    type: T1
    description: The keys, of any shape.

outputs:
  - name: Y
    type: T2
    dtype: UINT32 if positive == 1 else INT32
    shape: X.shape
    description: The hashes, in the shape of `X`.

attributes:
  positive:
    type: int
    default: 1
    flag: true
    description: If 1, the hashes are uint32. Otherwise the same bits are int32.
  seed:
    type: int
    default: 0
    description: The seed of the hash, as 32 bits.

examples:
  - title: Two integers
    inputs:
      X: {type: int32, data: [3, 4]}
    outputs:
      Y: {type: uint32, data: [847579505, 1889779975]}
