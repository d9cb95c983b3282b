category: linear algebra
summary: Multiplies tensors and sums over axes, as an equation of labels says.
known_as: {pytorch: [einsum], numpy: [einsum], tensorflow: [einsum]}
description: |
  The equation has one term for each input, with commas between them, and then `->` and the term of the
  result. A term gives each axis a letter, and case matters. For each value of the result's letters, the
  product of the inputs is summed over all other letters. So `ij,jk->ik` is a matrix product:

  $$Y_{ik} = \sum_j A_{ij} B_{jk}$$

  - Axes with one letter have one dim, though a dim of 1 stretches. A letter twice in one input takes a
    diagonal.
  - `...`, at most once in a term, stands for all axes that have no letter. They broadcast between the
    inputs. The standard wants as many of them in each term that has `...`, and runtimes differ if the
    result's term then lacks it.
  - Without `->`, the result has those axes first, and then each letter that occurs just once, in ASCII
    order.
  - Spaces are ignored.
native: einsum

types:
  T: [numbers]

inputs:
  - name: Inputs
    type: T
    variadic: true
    differentiable: true
    description: The factors.

outputs:
  - name: Output
    type: T
    differentiable: true
    description: The sums, with the axes that the equation gives the result.

attributes:
  equation:
    type: string
    required: true
    description: The labels of the inputs and of the result.

migrate:
  down_in_words: >-
    Multiply the operands in turn with Transpose and MatMul, and sum over the remaining labels with ReduceSum.
  down:
    # The operands are multiplied in turn. One shared label is summed by MatMul, and any others after it.
    - body: |
        terms = equation_labels(equation, (each.rank for each in Inputs))
        stretching = (l for t, x in zip(terms[:-1], Inputs) for l, d in zip(t, x.shape) if surely(d == 1))
        lengths = ((l, d) for t, x in zip(terms[:-1], Inputs) for l, d in zip(t, x.shape))
        may_stretch = (l for i, (l, d) in enumerate(lengths) for m, e in lengths[:i] if l == m and not surely(d == e))
        operands = ()
        for operand, term in zip(Inputs, terms[:-1]):
            # A repeated label takes a diagonal: all else is zeroed, and one of the two axes is summed.
            own = term
            for a in reversed(a for a, l in enumerate(term) if position(term, l) < a):
                steps = Range(const(0), Gather(Shape(operand), const(a)), const(1))
                down, across = (
                    Reshape(steps, const(-1 if b == c else 1 for b in range(len(own))))
                    for c in (position(term, term[a]), a)
                )
                operand = ReduceSum(Where(Equal(down, across), operand, like(0, operand)), axes=(a,), keepdims=0)
                own = (*own[:a], *own[a + 1:])
            operands = (*operands, operand)
        terms = (distinct(term) for term in terms)
        product, held = operands[0], terms[0]
        for i in range(1, len(Inputs)):
            needed = (l for term in terms[i + 1:] for l in term)
            row = ("row", *(l for l in held if l not in terms[i]))[-1]
            column = ("column", *(l for l in terms[i] if l not in held))[-1]
            inner = ("inner", *(l for l in held if l in terms[i] and l not in (*needed, *stretching)))[-1]
            batch = (l for l in distinct((*held, *terms[i])) if l not in (row, column, inner))
            factors = ()
            for factor, own, order in (
                (product, held, (*batch, row, inner)), (operands[i], terms[i], (*batch, inner, column))
            ):
                turned = (position(own, l) for l in order if l in own)
                lacking = (a for a, l in enumerate(order) if l not in own)
                factor = factor if turned == range(len(own)) else Transpose(factor, perm=turned)
                factors = (*factors, Unsqueeze(factor, axes=lacking) if lacking else factor)
            if inner in may_stretch:
                # MatMul does not stretch a dim of 1 on the axis that it sums.
                left = Expand(factors[0], Gather(Shape(factors[1]), const((len(batch),))))
                depth = Gather(Shape(left), const((len(batch) + 1,)))
                factors = (left, Expand(factors[1], Concat(depth, const((1,)), axis=0)))
            product, labels = MatMul(*factors), (*batch, row, column)
            spent = (a for a, l in enumerate(labels) if l not in needed)
            product = ReduceSum(product, axes=spent, keepdims=0) if spent else product
            held = (l for l in labels if l in needed)
        spent = (a for a, l in enumerate(held) if l not in terms[-1])
        product = ReduceSum(product, axes=spent, keepdims=0) if spent else product
        turned = (position((l for l in held if l in terms[-1]), l) for l in terms[-1])
        Output = product if turned == range(len(turned)) else Transpose(product, perm=turned)

casting: {role: computes}

draw:
  equation:
    among: >-
      ("ij->ji", "ii->i", "ii", "ij->i", "...i->...", "ij,jk->ik", "ij,jk", "i,j->ij", "i,i", "ij,ij->ij",
      "bij, bkj -> bik", "...ij,...jk->...ik", "ij,jk,kl->il")
  Inputs:
    shapes: >-
      ((2 + (label in ("j", "b")) + 2 * (label == "k") for label in equation_labels(equation, repeat(3,
      len(Inputs)))[index]),)

examples:
  - title: A matrix times a vector
    attributes: {equation: "ij,j->i"}
    inputs:
      Inputs: [{type: float, data: [[1, 2], [3, 4]]}, {type: float, data: [1, 10]}]
    outputs:
      Output: {type: float, data: [21, 43]}
  - title: The trace
    attributes: {equation: ii}
    inputs:
      Inputs: [{type: float, data: [[1, 2], [3, 4]]}]
    outputs:
      Output: {type: float, data: 5}
  - title: Attention scores for any batch
    attributes: {equation: "...qd,...kd->...qk"}
    inputs:
      Inputs: [{type: float, shape: [N, 8, 5, 64]}, {type: float, shape: [N, 8, 7, 64]}]
    outputs:
      Output: {type: float, shape: [N, 8, 5, 7]}
  - title: A letter has one dim
    attributes: {equation: "ij,jk"}
    inputs:
      Inputs: [{type: float, shape: [2, 3]}, {type: float, shape: [4, 5]}]
    breaks: dim-mismatch
