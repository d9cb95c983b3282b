versions: {min: 1, max: 3, last_release: 3}
