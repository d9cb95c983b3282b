"""`convert`. It stands above both `rewriting` and `running`, since folding constants needs a runtime."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from operator import index
from typing import TypeVar, overload
from warnings import warn

from onnxdefs.proto import ModelProto
from onnxdefs.proto.files import FilePath, Message, ModelSource, copy_of
from onnxdefs.registry import Registry
from onnxdefs.registry.default import default_registry
from onnxdefs.rewriting.conversion import convert_in_place
from onnxdefs.rewriting.conversion.evaluating import Evaluator
from onnxdefs.rewriting.conversion.models import Request
from onnxdefs.rewriting.errors import ConversionError
from onnxdefs.schema.domains import domain_key
from onnxdefs.schema.runtimes import RuntimeName
from onnxdefs.shape_inference.bindings import Dims, Shapes

M = TypeVar("M", bound=Message)
Opsets = int | Mapping[str, int] | None


@overload
def convert(
    model: M,
    opset: Opsets = None,
    *,
    standard: bool = False,
    runtime: RuntimeName | None = None,
    static: bool = False,
    fold: bool = False,
    dims: Dims | None = None,
    shapes: Shapes | None = None,
    registry: Registry | None = None,
) -> M: ...
@overload
def convert(
    model: FilePath | bytes,
    opset: Opsets = None,
    *,
    standard: bool = False,
    runtime: RuntimeName | None = None,
    static: bool = False,
    fold: bool = False,
    dims: Dims | None = None,
    shapes: Shapes | None = None,
    registry: Registry | None = None,
) -> ModelProto: ...
def convert(
    model: ModelSource,
    opset: Opsets = None,
    *,
    standard: bool = False,
    runtime: RuntimeName | None = None,
    static: bool = False,
    fold: bool = False,
    dims: Dims | None = None,
    shapes: Shapes | None = None,
    registry: Registry | None = None,
) -> Message:
    """A copy, of the class it was given, that gives the same results under other opsets or on a runtime.

    `opset` is that of the default domain, or a mapping from domains to opsets. With `standard`, operators
    outside the standard are replaced too. With `runtime`, a name or a folder, it makes the least change with
    which that runtime runs the model. `static` fixes every shape, for inputs of the sizes in `dims` and
    `shapes`. `fold` computes what depends on constants alone, and needs the extra `run`.
    Raises ConversionError, or ValueError for sizes that do not fit the inputs. Warns of what it mended.
    """
    registry = (registry or default_registry()).under(runtime)
    given = {} if opset is None else opset if isinstance(opset, Mapping) else {"": opset}
    opsets = {domain_key(domain): index(version) for domain, version in given.items()}
    if not (opsets or standard or registry.runtime or static or fold):
        raise TypeError("convert() needs an opset, a runtime, standard=True, static=True or fold=True")
    if (dims or shapes) and not static:
        raise TypeError("convert() takes dims and shapes only with static=True")
    copy, sizes = copy_of(model), (dims or {}, shapes or {}) if static else None
    with evaluator(model, fold) as evaluate:
        summary = convert_in_place(copy, Request(opsets, standard, sizes, evaluate), registry, model)
    for warning in (*(f"Mended {each}." for each in summary.mended), *summary.warnings):
        warn(warning, stacklevel=2)
    return copy


@contextmanager
def evaluator(origin: object, is_needed: bool) -> Iterator[Evaluator | None]:
    """`origin` may be the model's file. Raises ConversionError if there is no runtime to compute with."""
    if not is_needed:
        yield None
        return
    try:
        from onnxdefs.running import ONNXRUNTIME, BackendError, Runner
        from onnxdefs.running.constants import evaluator_on
    except ImportError as error:
        raise ConversionError(f"Folding needs `pip install 'onnxdefs[run]'`: {error}.") from None
    try:
        with Runner(ONNXRUNTIME._replace(optimizer=False)) as runner:
            yield evaluator_on(runner, origin)
    except BackendError as error:
        raise ConversionError(
            f"Folding needs `pip install 'onnxdefs[run]'`: {str(error).rstrip('.')}."
        ) from None
