use:
  - packed_codes:
      codes: count.item
      word_bits: bits(X.dtype)
summary: Recovers small unsigned codes from the words that Pack makes.
description: |
  Each line along `axis` is read by itself, as one stream of bits, from the lowest bit of its first word.

  1. The stream is cut into numbers of $w = \lceil \log_2 r^g \rceil$ bits, lowest bit first.
  2. Each number gives its $g$ digits in base $r$, the lowest first.
  3. The first `count` digits are the codes. Further digits and bits are ignored.

  A line has exactly as many words as Pack makes for `count` codes. A number that is not below $r^g$ gives
  an undefined result.
deterministic: unknown

types:
  T: [uint8]
  TStorage: [uint8, uint32]

inputs:
  - name: X
    type: TStorage
    description: The words.
  - name: count
    type: int64
    shape: ()
    description: The number of codes in each line.

outputs:
  - name: Y
    type: T
    shape: replace(X.shape, (at,), (X.shape[at] if is_one_per_word and not known(codes) else codes,))
    description: The codes, in place of the words on `axis`.

let:
  is_one_per_word: digits == 1 and group_bits == word_bits

require:
  word-count:
    that: X.shape[at] == words
    message: >-
      {codes} codes take {words} words, but axis {at} of {X.shape} has {X.shape[at]}.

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
    flags = Mod(Div(Unsqueeze(lines, last), const((2 ** i for i in range(word_bits)))), const(2))
    stream = Reshape(flags, Concat(outer, Mul(length, const(word_bits)), axis=0), allowzero=1)
    new_length = Unsqueeze(count, last)
    group_count = Div(Add(new_length, const(digits - 1)), const(digits))
    used = Slice(stream, const((0,)), Mul(group_count, const(group_bits)), last)
    by_group = Reshape(used, Concat(outer, group_count, const((group_bits,)), axis=0), allowzero=1)
    numbers = ReduceSum(Mul(by_group, const((2 ** i for i in range(group_bits)))), last)
    groups = Mod(Div(numbers, const((base ** j for j in range(digits)))), const(base))
    filled = Reshape(groups, Concat(outer, Mul(group_count, const(digits)), axis=0), allowzero=1)
    turned = Transpose(Cast(Slice(filled, const((0,)), new_length, last), to=UINT8), perm=(0, 2, 1))
    Y = Reshape(turned, Concat(leading, new_length, trailing, axis=0), allowzero=1)

draw:
  X:
    shapes: (replace(X.shape, (at,), (words,)),)
    min: 0
    max: 255 if radix is None else 0
  count: {min: 1, max: 12}

examples:
  - title: Three nibbles from two bytes
    attributes: {bits: 4}
    inputs:
      X: {type: uint8, data: [33, 15]}
      count: {type: int64, data: 3}
    outputs:
      Y: {type: uint8, data: [1, 2, 15]}
  - title: There are too few words
    attributes: {bits: 4}
    inputs:
      X: {type: uint8, shape: [N, 2]}
      count: {type: int64, data: 5}
    breaks: word-count
