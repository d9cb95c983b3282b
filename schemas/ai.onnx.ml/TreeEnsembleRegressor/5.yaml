extends: 3
changes: Use TreeEnsemble, which lists the leaves apart from the inner nodes.
deprecated: true
