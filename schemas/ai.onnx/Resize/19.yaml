extends: 18
changes: Adds the mapping `half_pixel_symmetric`.

attributes:
  coordinate_transformation_mode:
    values:
      half_pixel_symmetric: >-
        As `half_pixel`, plus $(d - m / f) / 2$. This shares between both ends what rounding the new dim
        cuts off.

migrate:
  down_in_words: Write `half_pixel_symmetric` as `half_pixel`, which is the same where no fraction of a dim is cut off.
  down:
    # The shift that makes it symmetric is 0 where no fraction of a dim is cut off.
    - when: >-
        coordinate_transformation_mode == "half_pixel_symmetric"
        and surely(
          keep_aspect_ratio_policy == "stretch" if by_sizes
          else all(f == floor(f) or known(d) and d * f == floor(d * f) for d, f in zip(size, factors))
        )
      set: {coordinate_transformation_mode: '"half_pixel"'}
    - when: coordinate_transformation_mode == "half_pixel_symmetric"
      impossible: Before opset 19 there is no half_pixel_symmetric, and it may differ from half_pixel here.

instead:
  # Two axes at a time, as the height and the width of a batch of images.
  - when: >-
      not crops and (by_scales or keep_aspect_ratio_policy == "stretch")
      and known(factors if by_scales else targets) and (X.rank <= 4 or known(X.shape))
      and (mode == "nearest" or not is_integer(X.dtype))
    body: |
      dims, wishes = X.shape, factors if by_scales else targets
      changes = (
          i for i, wish in enumerate(wishes) if not surely(wish == (1 if by_scales else size[i]))
      )
      if not changes or (rank == 4 and all(at[i] >= 2 for i in changes) and not axes):
          raise Impossible("it resizes only the height and the width already")
      Y = X
      for pair in (changes[start:start + 2] for start in range(0, len(changes), 2)):
          moved, kept = (at[i] for i in pair), 4 - len(pair)
          order = (*(a for a in range(rank) if a not in moved), *moved)
          turned = Y if order == range(rank) else Transpose(Y, perm=order)
          if rank > 4:
              turned = Reshape(turned, const((*repeat(1, kept - 1), -1, *(dims[a] for a in moved))))
          elif rank < 4:
              turned = Unsqueeze(turned, const(range(4 - rank)))
          elif order != range(rank):
              # This changes nothing, but keeps onnxruntime's optimizer from cancelling the Transposes.
              turned = Reshape(Flatten(turned), const(dims[a] for a in order) if known(dims) else Shape(turned))
          wished = (wishes[i] for i in pair)
          if by_scales:
              turned = Self(turned, None, const((*repeat(1.0, kept), *wished), FLOAT), axes=None)
          else:
              turned = Self(turned, None, None, const(wished), axes=range(kept, 4))
          dims = replace(dims, moved, ((scaled if by_scales else targets)[i] for i in pair))
          if rank > 4:
              if not known(dims):
                  raise Impossible("runtimes disagree on the new dims")
              turned = Reshape(turned, const(dims[a] for a in order))
          elif rank < 4:
              turned = Squeeze(turned, const(range(4 - rank)))
          Y = turned if order == range(rank) else Transpose(turned, perm=(position(order, a) for a in range(rank)))
