# The kernel of a support vector machine.
parameters:
  features: The length of a sample.
  vectors: The number of support vectors.

attributes:
  kernel_params:
    type: floats
    description: >-
      The numbers $\gamma$, $c$ and $d$ of the kernel, in this order. One that the kernel does not use is 0.
  kernel_type:
    type: string
    default: LINEAR
    description: The kernel $K(x, v)$.
    values:
      LINEAR: $x \cdot v$.
      POLY: $(\gamma \, x \cdot v + c)^d$.
      RBF: $\exp(-\gamma \lVert x - v \rVert^2)$.
      SIGMOID: $\tanh(\gamma \, x \cdot v + c)$.
  support_vectors:
    type: floats
    description: The support vectors $v_i$, one after the other.

require:
  three-parameters:
    that: not kernel_params or len(kernel_params) == 3
    message: kernel_params has three numbers, not {len(kernel_params)}.
  vector-size:
    that: vectors == 0 or len(default(support_vectors, ())) == vectors * features
    message: >-
      {vectors} support vectors of {features} features take {vectors * features} numbers.

draw:
  kernel_params:
    length: 3
    min: (0.125, 0, 2)
    max: (0.5, 1, 2)
    that: kernel_params is not None or kernel_type == "LINEAR"
  support_vectors: {keep: true}
  coefficients: {keep: true}
  rho: {keep: true}
  X: {min: -2, max: 2}
