# How ScatterElements and ScatterND combine an update with what is there.
parameters:
  replaced: The elements of the result, if each update replaces one.

outputs:
  - name: output
    value: replaced if reduction == "none" else unknown

attributes:
  reduction:
    type: string
    default: none
    description: What an update does to its place. With any but `none`, several updates may share a place.
    values:
      none: It replaces the element.
      add: It is added to the element.
      mul: The element is multiplied by it.
