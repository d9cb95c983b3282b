extends: 7
changes:
  - note: The output `mask` holds booleans, where it had the type of `data`.
    alters_result_when: wanted(mask)

types:
  T1: [bool]

outputs:
  - name: mask
    type: T1
    description: True for each element of `data` that was kept.

migrate:
  up_in_words: Cast the mask, which is now boolean, to the type of the data.
  up:
    - when: as altered
      body: |
        output, kept = Self(data)
        mask = like(kept, data)
  down_in_words: Cast the mask, which then has the type of the data, to bool.
  down:
    - when: as altered
      body: |
        output, kept = Self(data)
        mask = Cast(kept, to=BOOL)
