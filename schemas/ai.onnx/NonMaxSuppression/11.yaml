extends: 10
changes: States that an overlap equal to the threshold is tolerated.
