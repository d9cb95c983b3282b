extends: 3
changes: Use TreeEnsemble for the scores, then ArgMax and LabelEncoder for the label.
deprecated: true

migrate:
  imports: {ai.onnx: 13}
  up_in_words: >-
    Add up the votes with TreeEnsemble, pick the label with the highest score, and apply `post_transform` as an
    operator of its own.
  up:
    - when: any(stored is not None for _, stored in forms)
      impossible: The numbers of these trees are tensors, and only lists can be laid out for TreeEnsemble.
    - when: not (nodes_modes and class_weights)
      impossible: TreeEnsemble needs nodes and votes.
    - when: >-
        classes <= 2 and (classes < 2 or distinct(class_ids) != (0,) or len(default(base_values, ())) > 1
        or post_transform not in ("NONE", "LOGISTIC"))
      impossible: Runtimes disagree on two classes, unless all votes add up to one plain or logistic score.
    - when: post_transform not in ("NONE", "LOGISTIC", "SOFTMAX")
      impossible: No operator applies {post_transform} once the label is chosen.
    - opset: 4
      body: |
        # In onnxruntime only a class with a vote or a base value can win. Where that matters, votes are counted too.
        ballots = len(distinct(zip(class_treeids, class_nodeids)))
        choices = len(distinct(zip(class_treeids, class_ids)))
        every_leaf_votes = ballots == count(nodes_modes, "LEAF") and len(distinct(class_ids)) == classes
        is_regular = choices == len(distinct(class_treeids)) or len(class_ids) == ballots * classes
        all_can_win = classes == 2 or base_values or min(class_weights) > 0 or every_leaf_votes and is_regular
        tallies = ((class_weights, base_values), (repeat(1.0, len(class_weights)), None))
        sums = (
            TreeEnsembleRegressor(
                X, n_targets=1 if classes == 2 else classes, base_values=base, nodes_treeids=nodes_treeids,
                nodes_nodeids=nodes_nodeids, nodes_modes=nodes_modes, nodes_featureids=nodes_featureids,
                nodes_values=nodes_values, nodes_truenodeids=nodes_truenodeids, nodes_falsenodeids=nodes_falsenodeids,
                nodes_missing_value_tracks_true=nodes_missing_value_tracks_true, target_treeids=class_treeids,
                target_nodeids=class_nodeids, target_ids=class_ids, target_weights=weights
            )
            for weights, base in (tallies[:1] if all_can_win else tallies)
        )
        totals = sums[0]
        if classes == 2:
            is_share = min(class_weights) >= 0
            winner = Cast(Greater(Squeeze(totals, const((1,))), const(0.5 if is_share else 0.0)), to=INT64)
            first = Sub(const(1.0), totals) if is_share and post_transform == "NONE" else Neg(totals)
            totals = Concat(first, totals, axis=1)
        else:
            running = totals if all_can_win else Where(Greater(sums[1], const(0.0)), totals, const(-inf))
            winner = ArgMax(running, axis=1, keepdims=0)
        Y = Gather(const(default(classlabels_strings, integer_labels)), winner)
        Z = totals if post_transform == "NONE" else Sigmoid(totals) if post_transform == "LOGISTIC" else Softmax(totals)
