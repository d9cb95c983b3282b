extends: 8
changes: Accepts integers.

types:
  T:
    add: [integers]

migrate:
  down_in_words: Cast integers of up to 32 bits to double and back. For wider ones, choose with Greater and Where.
  down:
    - when: is_integer(data_0[0].dtype) and bits(data_0[0].dtype) < 64
      body: max = like(Self(*(Cast(each, to=DOUBLE) for each in data_0)), data_0[0])
    - when: is_integer(data_0[0].dtype)
      body: |
        max = data_0[0]
        for each in data_0[1:]:
            max = Where(Greater(each, max), each, max)
