category: other
summary: TODO
description: TODO

inputs:
  - name: X
    type: string
    description: TODO

outputs:
  - name: Y
    type: string
    description: TODO

attributes:
  case_change_action:
    type: string
    default: NONE
    description: TODO
  is_case_sensitive:
    type: int
    default: 0
    description: TODO
  locale:
    type: string
    description: TODO
  stopwords:
    type: strings
    description: TODO
