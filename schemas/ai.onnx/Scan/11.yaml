extends: 9
changes: Allows negative axes.
