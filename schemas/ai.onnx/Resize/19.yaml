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

  # The nearest elements are gathered, where it does not depend on the precision which they are.
  - when: >-
      mode == "nearest" and not crops and known((size, targets if by_sizes else scaled))
      and min(size) > 0 and sum(targets if by_sizes else scaled) <= 8192
    opset: 13
    body: |
      Y, mapping = X, coordinate_transformation_mode
      for i, m in enumerate(targets if by_sizes else scaled):
          d = size[i]
          f = factors[i] if by_scales else m / d if keep_aspect_ratio_policy == "stretch" else ratio
          accounts = ()
          for precision in (FLOAT, DOUBLE):
              if mapping == "align_corners":
                  if m != d * f and not (by_sizes and keep_aspect_ratio_policy == "stretch"):
                      raise Impossible("runtimes disagree on the corners of a dim that is rounded")
                  xs = (j * (d - 1) / max(m - 1, 1) for j in range(m))
              elif mapping == "pytorch_half_pixel" and m == 1:
                  xs = (0,)
              else:
                  center, zoom = 0 if mapping == "asymmetric" else 0.5, cast(f, precision)
                  shift = 0
                  if mapping == "half_pixel_symmetric" and m != d * f:
                      # Runtimes round this in several ways, so it is tried a little to each side.
                      shift = (d - m / f) / 2 + d * (1e-6 if precision == FLOAT else -1e-6)
                  xs = (cast((j + center) / zoom, precision) + shift - center for j in range(m))
              slack = 0.5 if nearest_mode in ("round_prefer_floor", "round_prefer_ceil") else 0
              if nearest_mode in ("ceil", "round_prefer_floor"):
                  picks = (min(max(ceil(cast(x, precision) - slack), 0), d - 1) for x in xs)
              else:
                  picks = (min(max(floor(cast(x, precision) + slack), 0), d - 1) for x in xs)
              accounts = (*accounts, picks)
          if accounts[0] != accounts[1]:
              raise Impossible("a place lies so close to a tie that runtimes pick different elements")
          if picks != range(d):
              Y = Gather(Y, const(picks, INT32), axis=at[i])

  # One axis at a time, as a weighted sum of gathered neighbours. Runtimes differ on the cases that are left out.
  - when: >-
      known(X.rank) and mode != "nearest" and not is_integer(X.dtype) and not (crops and by_scales)
      and (coordinate_transformation_mode != "align_corners"
      or (keep_aspect_ratio_policy == "stretch" if by_sizes else all(f == floor(f) for f in factors)))
    opset: 13
    body: |
      mapping, keeps_ratio = coordinate_transformation_mode, by_sizes and keep_aspect_ratio_policy != "stretch"
      real = DOUBLE if X.dtype == DOUBLE else FLOAT
      zero, half, one, two = (const(number, real) for number in (0, 0.5, 1, 2))
      olds = (const(d, real) if known(d) else Cast(Gather(Shape(X), const(a)), to=real) for a, d in zip(at, size))
      asked = sizes if by_sizes else scales
      wishes = (
          const(wish, real) if known(wish) else Gather(Cast(asked, to=real), const(i))
          for i, wish in enumerate(same(asked.value, repeat(unknown, len(at))))
      )

      # The factor of an axis is top / bottom.
      if keeps_ratio:
          top, bottom = wishes[0], olds[0]
          for wish, d in zip(wishes[1:], olds[1:]):
              pair = (Mul(wish, bottom), Mul(top, d))
              wins = Less(*(pair if keep_aspect_ratio_policy == "not_larger" else reversed(pair)))
              top, bottom = Where(wins, wish, top), Where(wins, d, bottom)

      Y = X if X.dtype == real else Cast(X, to=real)
      for i, new in enumerate(same(targets if by_sizes else scaled, repeat(unknown, len(at)))):
          if crops or keeps_ratio or not surely(new == size[i] if by_sizes else factors[i] == 1):
              a, d, last = at[i], olds[i], Sub(olds[i], one)
              if not keeps_ratio:
                  top, bottom = wishes[i], d if by_sizes else one
              if known(new):
                  m = const(new, real)
              elif keeps_ratio:
                  m = Floor(Add(Div(Mul(d, top), bottom), half))
              else:
                  m = top if by_sizes else Floor(Mul(d, top))

              # The place of each new element is along / unit.
              ordinal, gaps = Range(zero, m, one), Max(Sub(m, one), one)
              along, unit = Sub(Mul(Add(ordinal, half), bottom), Mul(half, top)), top
              if mapping == "half_pixel_symmetric":
                  along = Add(along, Mul(half, Sub(Mul(d, top), Mul(m, bottom))))
              elif mapping == "pytorch_half_pixel":
                  along = Mul(along, Min(Sub(m, one), one))
              elif mapping == "asymmetric":
                  along = Mul(ordinal, bottom)
              elif mapping == "align_corners":
                  along, unit = Mul(ordinal, last), gaps
              elif crops:
                  u, v = (Gather(Cast(roi, to=real), const(end)) for end in (i, len(at) + i))
                  done = Add(ordinal, Mul(half, Sub(gaps, Sub(m, one))))
                  along, unit = Mul(last, Add(Mul(u, Sub(gaps, done)), Mul(v, done))), gaps

              behind = repeat(1, X.rank - 1 - a)
              x = Unsqueeze(Div(along, unit), const((1,)))
              reach = one if mode == "linear" else two
              if antialias:
                  widening = Max(Div(bottom, top), one)
                  reach = Ceil(Mul(reach, widening))
              taps = Add(Floor(x), Range(Sub(one, reach), Add(one, reach), one))
              t = Div(Abs(Sub(taps, x)), widening) if antialias else Abs(Sub(taps, x))
              if mode == "linear":
                  weights = Max(Sub(one, t), zero)
              else:
                  # The kernel, as products with its roots at 1 and 2.
                  coefficient = const(cubic_coeff_a, real)
                  near = Sub(Mul(t, Sub(Mul(Add(coefficient, two), t), one)), one)
                  short = Max(Sub(two, t), zero)
                  weights = Mul(Sub(t, one), Where(Less(t, one), near, Mul(coefficient, Mul(short, short))))
              held = Min(Max(taps, zero), last)
              if exclude_outside:
                  weights = Where(Equal(held, taps), weights, zero)
              if exclude_outside or antialias:
                  weights = Div(weights, ReduceSum(weights, const((1,))))
              if behind:
                  weights = Unsqueeze(weights, const(range(2, 2 + len(behind))))
              # An infinity must not spread from a neighbour that has no weight.
              neighbours = Where(Equal(weights, zero), zero, Gather(Y, Cast(held, to=INT32), axis=a))
              Y = ReduceSum(Mul(neighbours, weights), const((a + 1,)), keepdims=0)
              if crops:
                  is_outside = Or(Less(along, zero), Greater(along, Mul(last, unit)))
                  Y = Where(Reshape(is_outside, const((-1, *behind))), const(extrapolation_value, real), Y)
      if X.dtype != real:
          Y = like(Y, X)
