use:
  - classifier:
      integer_labels: classlabels_ints
  - svm_kernel:
      vectors: sum(default(vectors_per_class, ()))
summary: Picks a class by the votes of support vector machines.
description: |
  There is one machine for each pair of classes $a < b$, as in libsvm, in the order
  $(0, 1), (0, 2), \dots, (1, 2), \dots$. Each sums over the support vectors of those two:

  $$z_{ab} = \sum_i \alpha_i \, K(x, v_i) + \rho_{ab}$$

  A positive score is a vote for $a$, and any other for $b$. The class with the most votes wins. With
  `prob_a` and `prob_b`, a score gives the probability $r_{ab} = 1 / (1 + e^{A z + B})$ of $a$ against $b$,
  and $r_{ba} = 1 - r_{ab}$. The probabilities $p$ of the classes add up to 1 and minimize
  $\sum_{a < b} (r_{ba} \, p_a - r_{ab} \, p_b)^2$. They do not change the label.

  Without support vectors, the coefficients are one row of weights for each class. The first number of `rho`
  is added to every score, and the highest wins.

types:
  T1: [double, float, int32, int64]
  T2: [int64, string]

inputs:
  - name: X
    type: T1
    description: The samples, one in each row.

outputs:
  - name: Y
    type: T2
    dtype: label_type
    shape: (samples,)
    description: The label of each sample.
  - name: Z
    type: float
    shape: (samples, classes if prob_a or vectors == 0 or classes <= 3 else unknown)
    description: >-
      The probability of each class, or else the raw scores. Of those, runtimes give one for each pair if
      there are more than two classes, and $-z$ and $z$ for two, so the winner then has the lower one.

attributes:
  classlabels_ints:
    type: ints
    description: The label of each class, as an integer.
  classlabels_strings:
    type: strings
    description: The label of each class, as a string.
  coefficients:
    type: floats
    description: >-
      The weights $\alpha$, in one row fewer than there are classes, with a column for each support vector.
      A vector of class $a$ has its weight against $b$ in row $b - 1$ if $a < b$, and otherwise in row $b$.
  prob_a:
    type: floats
    description: The number $A$ for each pair of classes.
  prob_b:
    type: floats
    description: The number $B$ for each pair of classes.
  rho:
    type: floats
    description: The offset $\rho$ for each pair of classes.
  vectors_per_class:
    type: ints
    min: 0
    description: How many of the support vectors belong to each class, in order.

require:
  probability-pairs:
    that: len(default(prob_a, ())) == len(default(prob_b, ()))
    message: prob_a and prob_b must have one length.

draw:
  classlabels_ints: {keep: true}
  classlabels_strings: {keep: true}
  prob_a: {keep: true}
  prob_b: {keep: true}
  vectors_per_class: {keep: true}
  X: {that: vectors > 0 or len(coefficients) == classes * features}

open:
  two-classes:
    when: classes == 2 and post_transform != "NONE"
    reason: Which two scores are transformed where there is one decision between two classes.

rulings:
  reference-integers:
    wrong: [reference]
    when: is_integer(X.dtype)
    reason: It computes the kernel in the integer type of the input.

examples:
  - title: One support vector on each side of zero
    attributes:
      classlabels_ints: [10, 20]
      support_vectors: [-1.0, 1.0]
      vectors_per_class: [1, 1]
      coefficients: [0.5, -0.5]
      rho: [0.0]
      kernel_params: [0.0, 0.0, 0.0]
    inputs:
      X: {type: float, data: [[-2], [3]]}
    outputs:
      Y: {type: int64, data: [10, 20]}
      Z: {type: float, data: [[-2, 2], [3, -3]]}
  - title: The probabilities need both numbers
    attributes: {classlabels_ints: [0, 1], prob_a: [1.0]}
    inputs:
      X: {type: float, shape: [N, 1]}
    breaks: probability-pairs
