description: Operators that supply, read and override the names of the shipped templates.
versions: {min: 1, max: 2}
