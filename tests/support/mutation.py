"""Random edits of a model."""

from google.protobuf.descriptor import FieldDescriptor

NAMES = ("", "x", "nowhere", "axis", "Relu", "com.other")
NUMBERS = (0, 1, 2, 3, 7, 11, -2)
WILD_NUMBERS = (*NUMBERS, -1, 5, 64, 2**31 - 1, -(2**31), 2**40, 2**63 - 1, -(2**63))


def _fields(message):
    """Each field that is set, at any depth, with its message."""
    for field, value in message.ListFields():
        yield message, field
        if field.message_type:
            for each in value if field.is_repeated else [value]:
                yield from _fields(each)


def _another(field, value, rng, numbers):
    if field.type == FieldDescriptor.TYPE_STRING:
        return rng.choice(NAMES)
    if field.type == FieldDescriptor.TYPE_BYTES:
        return value[: rng.randrange(len(value) + 1)]
    if field.enum_type:
        return rng.choice(field.enum_type.values).number
    if field.type == FieldDescriptor.TYPE_INT64 or isinstance(value, float):
        return rng.choice(numbers)
    return abs(rng.choice(NUMBERS))


def mutated(model, rng, numbers=NUMBERS):
    """The model with one field cleared, changed, repeated or moved, and a name for the edit."""
    by_field = {}
    for message, field in _fields(model):
        by_field.setdefault(field.full_name, []).append((message, field))
    message, field = rng.choice(rng.choice(list(by_field.values())))
    value = getattr(message, field.name)
    edits = [
        "clear",
        *["change"] * 2 * (not field.message_type),
        *["drop", "repeat", "move"] * field.is_repeated,
    ]
    edit, index = rng.choice(edits), rng.randrange(len(value)) if field.is_repeated else 0
    if edit == "clear":
        message.ClearField(field.name)
    elif edit == "change" and field.is_repeated:
        value[index] = _another(field, value[index], rng, numbers)
    elif edit == "change":
        setattr(message, field.name, _another(field, value, rng, numbers))
    if edit in ("repeat", "move"):
        value.append(value[index])
    if edit in ("drop", "move"):
        del value[index]
    return model, f"{edit} {field.full_name}"
