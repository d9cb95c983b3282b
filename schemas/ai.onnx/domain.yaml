description: |
  The default domain, which a model may also write as the empty string. It holds the operators on
  tensors, sequences and optionals that neural networks are made of, and control flow.

versions:
  min: 1
  max: 29
  last_release: 29

withdrawn:
  [ATen, Affine, ConstantFill, Crop, DynamicSlice, GRUUnit, GivenTensorFill, ImageScaler, ParametricSoftplus,
   Scale, ScaledTanh]
