category: control flow
summary: Runs a part of a model that an execution provider has compiled ahead of time.
description: |
  The node stands for a subgraph, and holds or names the provider's compiled form of it. Only that provider
  knows what the node computes, so the model must declare the types of the outputs. Only its signature is
  checked.

types:
  T: [numbers, bfloat16, bool]

inputs:
  - name: inputs
    type: T
    variadic: true
    min_arity: 0
    homogeneous: false
    description: The inputs of the compiled part, which may have none.

outputs:
  - name: outputs
    type: T
    variadic: true
    min_arity: 1
    homogeneous: false
    description: The outputs of the compiled part.

attributes:
  embed_mode:
    type: int
    default: 1
    flag: true
    description: >-
      If 1, `ep_cache_context` is the compiled form itself. If 0, it is a path from the model's folder.
  ep_cache_context:
    type: string
    description: The compiled form, or the file that has it.
  ep_sdk_version:
    type: string
    description: The version of the tools that compiled it.
  hardware_architecture:
    type: string
    description: The hardware that it was compiled for.
  main_context:
    type: int
    default: 1
    flag: true
    description: If 0, the node has no compiled form of its own, and shares that of a node with a 1.
  max_size:
    type: int
    default: 0
    description: A size whose meaning the provider decides.
  notes:
    type: string
    description: Free text.
  onnx_model_filename:
    type: string
    description: The file of the model that was compiled.
  partition_name:
    type: string
    description: The name of this part within the compiled form.
  source:
    type: string
    description: The provider or the tool that compiled it, by which a provider recognizes its own nodes.

open:
  opaque:
    reason: What the compiled model computes.

examples:
  - title: A compiled form in a file beside the model
    attributes: {embed_mode: 0, ep_cache_context: model_qnn.bin, source: QNN}
    inputs:
      inputs: [{type: float, shape: [1, 3, 224, 224]}]
