description: Operators whose versions have migrations.
versions: {min: 1, max: 3}
