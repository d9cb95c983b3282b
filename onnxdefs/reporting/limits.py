"""Every limit on what the package reads or computes. The manual's table of limits comes from this file."""

# Schema files: past these, `lint` and loading refuse the file.
MAX_YAML_BYTES = 1 << 20  # Bytes in a file
MAX_YAML_DEPTH = 32  # Levels of nesting in a file
MAX_YAML_NODES = 50_000  # Values in a file, with its aliases written out
MAX_TYPE_DEPTH = 8  # Levels of nesting in a type
MAX_EXPRESSION_DEPTH = 40  # Levels of nesting in a rule

# Precision: past these, a shape, dim or value is unknown.
MAX_RANK = 1024  # Dims in a shape
MAX_DIM_SIZE = 160  # Symbols and numbers in one symbolic dim
MAX_INTEGER_BITS = 512  # Bits in an integer that a rule computes
LARGEST_FOLLOWED_SIZE = 2_097_152  # Size up to which a formula must be exact in a float, and not overflow
MAX_INTEGER_VALUES = 1024  # Elements of an integer or boolean tensor whose value is followed
MAX_OTHER_VALUES = 64  # Elements of any other tensor whose value is followed

# Effort: past these, inference gives the warning `not-inferred`.
MAX_RULE_STEPS = 200_000  # Steps of one node's rules; long lists of attributes or inputs add to it
MAX_NESTED_VISITS = 2_000_000  # Nodes that one inference visits in subgraphs and function calls

# Converting: past these, a node is not rewritten or a value not folded.
MAX_DETOURS = 6  # Equal forms, bodies and Casts within each other, for a node that a runtime lacks
MAX_FITTING_ROUNDS = 8  # Rounds in which the nodes of a model are fitted to a runtime
MAX_FOLDED_BYTES = 1 << 26  # Bytes in a computed value, unless it comes from larger ones
FOLDED_GROWTH_PERCENT = 10  # What folding may add to the weights, in percent
FOLDED_GROWTH_BYTES = 1 << 19  # Bytes that it may add in any case

# Models: past these, checking, expanding or converting refuses the model.
MAX_GRAPH_DEPTH = 32  # Levels of subgraphs
MAX_WRITTEN_DEPTH = 30  # Levels of subgraphs in an expanded model, which protobuf must read back
MAX_CALL_DEPTH = 100  # Levels of function calls
MAX_CONVERSION_DEPTH = 32  # Bodies and migrations within each other, for one node
MAX_EXPANDED_NODES = 2_000_000  # Nodes in an expanded model
