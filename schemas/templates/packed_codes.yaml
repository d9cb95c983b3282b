# The code of Pack and Unpack.
parameters:
  X: The input.
  codes: The number of codes in a line.
  word_bits: The width of the integers that hold them.

defines:
  at: The attribute `axis`, counted from the front.
  base: The number of values that a code can have.
  digits: The number of codes in a group.
  group_bits: The bits that a group takes.
  words: The number of integers that a line takes.

category: quantization

attributes:
  axis:
    type: int
    default: -1
    description: The axis along which the codes follow each other. A negative one counts from the last.
  bits:
    type: int
    min: 1
    max: 8
    description: The width $b$ of a code. It is short for a `radix` of $2^b$ and a `group_size` of 1.
  group_size:
    type: int
    min: 1
    description: The number $g$ of codes in a group. It comes together with `radix`.
  radix:
    type: int
    min: 2
    max: 256
    description: The number $r$ of values that a code can have. $r^g$ must be below $2^{63}$.

let:
  at: normalize_axis(axis, X.rank)
  base: radix if bits is None else 2 ** bits
  digits: default(group_size, 1)
  group_bits: sum(2 ** i < base ** digits for i in range(63))
  words: ceil_div(ceil_div(codes, digits) * group_bits, word_bits)

require:
  bits-or-radix:
    that: (bits is None) != (radix is None) and (radix is None) == (group_size is None)
    message: Either bits must be set, or both radix and group_size.
  group-fits:
    that: digits < 63 and base ** digits < 2 ** 63
    message: A group of {digits} codes in base {base} does not fit a signed 64-bit integer.
