# ArgMax and ArgMin, when they gain `select_last_index`.
parameters:
  data: The input that is searched.
  axis: The axis that is searched.
  select_last_index: The attribute that lets the last of equal elements win.

migrate:
  down_in_words: >-
    If `select_last_index` is set, reverse the data along `axis`, and subtract the index that is found from the last
    one.
  down:
    - when: select_last_index
      body: |
        backward = Slice(data, const((-1,)), const((-2**63,)), const((axis,)), const((-1,)))
        last = Sub(Gather(Shape(data), const(axis)), const(1))
        reduced = Sub(last, Self(backward))
