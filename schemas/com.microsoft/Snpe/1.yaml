category: control flow
summary: Runs a model that was converted for Qualcomm's Snapdragon Neural Processing Engine.
description: |
  The node holds a whole converted model. Only that engine knows what it computes, so the model around the
  node must declare the types of the outputs. Only its signature is checked.

types:
  T: [float, uint8, uint16]

inputs:
  - name: inputs
    type: T
    variadic: true
    min_arity: 1
    description: The inputs of the converted model.

outputs:
  - name: outputs
    type: T
    variadic: true
    min_arity: 1
    description: The outputs of the converted model.

attributes:
  DLC:
    type: string
    required: true
    description: The bytes of the converted model's file.
  notes:
    type: string
    description: Free text.
  snpe_version:
    type: string
    description: The version of the tools that converted it.
  target_device:
    type: string
    description: The processor that it is meant for, such as DSP.

open:
  opaque:
    reason: What the compiled model computes.

examples:
  - title: A model for the signal processor
    attributes: {DLC: the bytes of a file, target_device: DSP}
    inputs:
      inputs: [{type: uint8, shape: [1, 224, 224, 3]}]
