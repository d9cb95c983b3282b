use: scatter_elements
summary: Writes single elements into a copy of a tensor, along one axis.
known_as: {pytorch: [scatter, scatter_add, scatter_reduce], numpy: [put_along_axis]}

migrate:
  down_in_words: Use Scatter, and add the length of the axis to each negative index first.
  down:
    - body: |
        from_front = indices
        if not surely(all(i >= 0 for i in indices.extremes)):
            place = Cast(indices, to=INT64)
            from_end = Cast(Less(place, const(0)), to=INT64)
            from_front = Add(place, Mul(from_end, Gather(Shape(data), const(at))))
        output = Scatter(data, from_front, updates, axis=axis)

casting: {role: moves, indices: [indices]}
