extends: 3
changes: Use TreeEnsemble, which lists the leaves apart from the inner nodes.
deprecated: true

migrate:
  imports: {ai.onnx: 13}
  up_in_words: Use TreeEnsemble, which lists the leaves apart from the branches, and add the base values to its result.
  up:
    - when: any(stored is not None for _, stored in forms)
      impossible: The numbers of these trees are tensors, and only lists can be laid out for TreeEnsemble.
    - when: post_transform != "NONE"
      impossible: Runtimes disagree on when TreeEnsembleRegressor applies its post_transform.
    - when: not (n_targets and nodes_modes and target_weights)
      impossible: TreeEnsemble needs n_targets, nodes and votes.
    - body: |
        # TreeEnsemble lists leaves apart from branches. A tree of just a leaf gets a branch that leads to it.
        keys = zip(nodes_treeids, nodes_nodeids)
        roots = positions_in(nodes_treeids, distinct(nodes_treeids))
        is_leaf = (mode == "LEAF" for mode in nodes_modes)
        leaves = (key for key, flag in zip(keys, is_leaf) if flag)
        branches = (*(i for i, flag in enumerate(is_leaf) if not flag), *(i for i in roots if is_leaf[i]))
        branch_keys = (keys[i] for i in branches)
        sides = ()
        for children in (nodes_truenodeids, nodes_falsenodeids):
            ahead = (keys[i] if is_leaf[i] else (nodes_treeids[i], children[i]) for i in branches)
            found = zip(positions_in(leaves, ahead), positions_in(branch_keys, ahead))
            ends = (0 if leaf is None else 1 for leaf, _ in found)
            sides = (*sides, (ends, (default(leaf, branch) for leaf, branch in found)))
        tests = ("BRANCH_LEQ", "BRANCH_LT", "BRANCH_GTE", "BRANCH_GT", "BRANCH_EQ", "BRANCH_NEQ")
        codes = (default(code, 0) for code in positions_in(tests, (nodes_modes[i] for i in branches)))
        missing = nodes_missing_value_tracks_true

        # A leaf of TreeEnsemble has one vote. If these have more, each target gets a node of its own.
        voters = zip(target_treeids, target_nodeids)
        if len(distinct(voters)) == len(voters):
            ballots = (positions_in(voters, leaves),)
        else:
            cast_votes = zip(voters, target_ids)
            if len(distinct(cast_votes)) < len(cast_votes):
                raise Impossible("a leaf votes twice for one target")
            ballots = (positions_in(cast_votes, ((leaf, t) for leaf in leaves)) for t in distinct(target_ids))
        combining = position(("AVERAGE", "SUM", "MIN", "MAX"), aggregate_function)
        if combining > 1 and any(vote is None for ballot in ballots for vote in ballot):
            raise Impossible("a leaf without a vote would count as 0 in a minimum or maximum")

        wide = FLOAT if X.dtype == FLOAT else DOUBLE
        table = X if X.dtype == wide else Cast(X, to=wide)
        if X.rank == 1:
            table = Unsqueeze(table, const((0,)))
        scores = (
            TreeEnsemble(
                table, n_targets=n_targets, aggregate_function=combining, tree_roots=positions_in(branches, roots),
                nodes_modes=const(codes, UINT8), nodes_featureids=(nodes_featureids[i] for i in branches),
                nodes_splits=const((nodes_values[i] for i in branches), wide),
                nodes_missing_value_tracks_true=(missing[i] for i in branches) if missing else None,
                nodes_trueleafs=sides[0][0], nodes_truenodeids=sides[0][1],
                nodes_falseleafs=sides[1][0], nodes_falsenodeids=sides[1][1],
                leaf_targetids=(0 if vote is None else target_ids[vote] for vote in ballot),
                leaf_weights=const((0.0 if vote is None else target_weights[vote] for vote in ballot), wide)
            )
            for ballot in ballots
        )
        total = scores[0]
        for more in (*scores[1:], const(base_values, wide)) if base_values else scores[1:]:
            total = Add(total, more)
        Y = total if wide == FLOAT else Cast(total, to=FLOAT)
