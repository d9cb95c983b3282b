description: Operators that build on the shipped templates and type sets.
versions: {min: 1, max: 1}
