"""Every limit on what the package reads or computes. Each lies far above what real input needs."""

# Schema files
MAX_YAML_BYTES = 1 << 20
MAX_YAML_DEPTH = 32
MAX_YAML_NODES = 50_000  # with aliases written out
MAX_TYPE_DEPTH = 8

# Rules
MAX_EXPRESSION_DEPTH = 40
MAX_RULE_STEPS = 200_000  # for one node; long attribute lists add to it
MAX_INTEGER_BITS = 512

# Inference: past these, a shape, dim or value is unknown.
MAX_RANK = 1024
MAX_DIM_SIZE = 160  # symbols and numbers in one symbolic dim
MAX_INTEGER_VALUES = 1024  # elements of a tensor whose value is followed
MAX_OTHER_VALUES = 64

# Models
MAX_GRAPH_DEPTH = 32
MAX_CALL_DEPTH = 100
MAX_NESTED_VISITS = 2_000_000  # nodes visited in subgraphs and function calls by one inference
MAX_EXPANDED_NODES = 2_000_000
