# Rebuilding a state inside flat buffers, at the places that `metadata` names.

inputs:
  - name: source_backing
    type: T
    shape: (_,)
    description: The flat buffer that holds the state from before the recorded tokens.
  - name: destination_backing
    type: T
    shape: (size,)
    description: The flat buffer that receives the new state. It shares no memory with the other inputs.

outputs:
  - name: destination_out
    type: T
    shape: (size,)
    description: >-
      `destination_backing` with the new state written in. The caller binds both to the same memory.

draw:
  source_backing: {keep: true}
  destination_backing: {keep: true}
