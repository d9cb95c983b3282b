use:
  - packed_codes:
      codes: X.shape[at]
      word_bits: 32 if output_type == UINT32 else 8
summary: Packs small unsigned codes tightly into bytes or 32-bit words.
description: |
  Each line along `axis` is packed by itself, and starts a new word.

  1. The line is cut into groups of $g$ codes, and the last group is filled with zeros.
  2. A group becomes the number $\sum_j x_j \, r^j$, which takes $w = \lceil \log_2 r^g \rceil$ bits.
  3. These numbers are laid end to end, lowest bit first, and fill each word from its lowest bit. One
     may straddle two words. The bits left over in the last word are 0.

  So five codes in base 3 fit one byte. A code that is not below $r$ gives an undefined result.
deterministic: unknown

types:
  T: [uint8]
  TStorage: [uint8, uint32]

inputs:
  - name: X
    type: T
    description: The codes.

outputs:
  - name: Y
    type: TStorage
    dtype: output_type
    shape: replace(X.shape, (at,), (words,))
    description: The words, in place of the codes on `axis`.

attributes:
  output_type:
    type: int
    default: 2
    element_type: true
    description: >-
      The type of a word: uint8 or uint32.

require:
  code-range:
    that: all(x < base for x in X.value)
    message: The codes {X.value} must be below {base}.

function:
  body: |
    last = const((-1,))
    leading = Shape(X, end=axis)
    trailing = Shape(X, end=0) if axis == -1 else Shape(X, start=axis + 1)
    length = Gather(Shape(X), const((axis,)))
    # Some runtimes have no product of no numbers.
    sheets, columns = (ReduceProd(Concat(const((1,)), dims, axis=0)) for dims in (leading, trailing))
    folded = Reshape(X, Concat(sheets, length, columns, axis=0), allowzero=1)
    lines = Cast(Transpose(folded, perm=(0, 2, 1)), to=INT64)
    outer = Shape(lines, end=2)
    group_count = Div(Add(length, const(digits - 1)), const(digits))
    spare = Sub(Mul(group_count, const(digits)), length)
    filled = Pad(lines, Concat(const((0,)), spare, axis=0), None, last)
    groups = Reshape(filled, Concat(outer, group_count, const((digits,)), axis=0), allowzero=1)
    numbers = ReduceSum(Mul(groups, const((base ** j for j in range(digits)))), last)
    flags = Mod(Div(numbers, const((2 ** i for i in range(group_bits)))), const(2))
    used = Mul(group_count, const(group_bits))
    stream = Reshape(flags, Concat(outer, used, axis=0), allowzero=1)
    new_length = Div(Add(used, const(word_bits - 1)), const(word_bits))
    unused = Sub(Mul(new_length, const(word_bits)), used)
    whole = Pad(stream, Concat(const((0,)), unused, axis=0), None, last)
    by_word = Reshape(whole, Concat(outer, new_length, const((word_bits,)), axis=0), allowzero=1)
    result = ReduceSum(Mul(by_word, const((2 ** i for i in range(word_bits)))), last, keepdims=0)
    turned = Transpose(Cast(result, to=output_type), perm=(0, 2, 1))
    Y = Reshape(turned, Concat(leading, new_length, trailing, axis=0), allowzero=1)

draw:
  X: {min: 0, max: base - 1}

examples:
  - title: Two nibbles in a byte
    attributes: {bits: 4}
    inputs:
      X: {type: uint8, data: [1, 2, 15]}
    outputs:
      Y: {type: uint8, data: [33, 15]}
  - title: Five ternary codes in a byte
    attributes: {radix: 3, group_size: 5}
    inputs:
      X: {type: uint8, data: [1, 0, 0, 0, 2]}
    outputs:
      Y: {type: uint8, data: [163]}
  - title: The code must be described
    inputs:
      X: {type: uint8, shape: [N]}
    breaks: bits-or-radix
  - title: A group is too large
    attributes: {radix: 256, group_size: 8}
    inputs:
      X: {type: uint8, shape: [N]}
    breaks: group-fits
  - title: A code is too large
    attributes: {bits: 2}
    inputs:
      X: {type: uint8, data: [4]}
    breaks: code-range
