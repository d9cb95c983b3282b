extends: 1
changes: The branches may give outputs of different shapes.
description: |
  Only the chosen branch runs, and its outputs become those of the node. A branch has no inputs: it reads
  the values of the graphs around it by name. Both branches have as many outputs as the node, with the
  same types. Their shapes may differ, so a shape that is declared for an output must fit both.

  Inference keeps what is true of both branches. Where it knows the condition, it takes the branch that
  runs, and does not hold the other to the shapes around it.

migrate:
  down_in_words: Keep the node, if both branches give the same shapes.
  down:
    - when: not surely(all(a.shape == b.shape for a, b in zip(results(then_branch), results(else_branch))))
      impossible: Before opset 11 both branches of an If must give the same shapes, and these may differ.
