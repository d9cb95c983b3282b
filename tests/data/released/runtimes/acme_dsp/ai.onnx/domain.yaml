versions: {min: 1, max: 18}
