extends: 2
changes:
  - note: Allows a negative `axis`.
    needed_when: axis < 0
