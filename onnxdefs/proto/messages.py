"""The message classes, made from `messages.desc`. `messages.pyi` has their types.

They live in a private descriptor pool, which ties them to no protobuf release and lets them
coexist with the classes of the onnx package.
"""

import os

from google.protobuf import descriptor_pool, message_factory
from google.protobuf.internal.enum_type_wrapper import EnumTypeWrapper

with open(os.path.join(os.path.dirname(__file__), "messages.desc"), "rb") as _stream:
    DESCRIPTOR = descriptor_pool.DescriptorPool().AddSerializedFile(_stream.read())


def _message_class(descriptor, qualified_name):
    made = message_factory.GetMessageClass(descriptor)
    made.__module__, made.__qualname__ = __name__, qualified_name  # Where pickle will look for it.
    for name, nested in descriptor.nested_types_by_name.items():
        setattr(made, name, _message_class(nested, f"{qualified_name}.{name}"))
    return made


for _name, _message in DESCRIPTOR.message_types_by_name.items():
    globals()[_name] = _message_class(_message, _name)
for _name, _enum in DESCRIPTOR.enum_types_by_name.items():
    globals()[_name] = EnumTypeWrapper(_enum)
    globals().update((value.name, value.number) for value in _enum.values)
