extends: 2
changes: Allows a negative `axis`.
