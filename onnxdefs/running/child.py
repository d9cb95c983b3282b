"""The process in which a backend runs, and the messages to and from it.

It may run under another Python, which has only NumPy and the backend. So it imports nothing of onnxdefs,
and a message holds only built-in types, since NumPy's own pickles differ from release to release.
"""

from __future__ import annotations

import ctypes
import faulthandler
import hashlib
import importlib
import importlib.util
import math
import os
import pickle
import pkgutil
import queue
import sys
import tempfile
import threading
import warnings
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from types import ModuleType
from typing import IO, Any, NamedTuple

import numpy as np

GREETING = b"onnxdefs is listening\n"

Run = Callable[[Mapping[str, Any]], Sequence[Any]]

# The types that NumPy lacks, by their names in ml_dtypes, with their numbers in ONNX and their bits.
_NARROW = {
    "bfloat16": (16, 16),
    "float8_e4m3fn": (17, 8),
    "float8_e4m3fnuz": (18, 8),
    "float8_e5m2": (19, 8),
    "float8_e5m2fnuz": (20, 8),
    "uint4": (21, 4),
    "int4": (22, 4),
    "float4_e2m1fn": (23, 4),
    "float8_e8m0fnu": (24, 8),
    "uint2": (25, 2),
    "int2": (26, 2),
    "float6_e2m3fn": (27, 6),
    "float6_e3m2fn": (28, 6),
}
_FATAL_ONLY = 4
_FIRST_TO_TAKE_A_FOLDER = (1, 22)
_GRACE_SECONDS = 2


class Model(NamedTuple):
    source: Any
    """Its bytes or its path."""
    folder: str | None
    """That of the external data of bytes."""
    outputs: Sequence[str]


class Unfed(Exception):
    """The backend's Python interface cannot carry a value, whatever its kernels could do with it."""


def send(message: object, stream: IO[bytes]) -> None:
    pickle.dump(message, stream, protocol=4)
    stream.flush()


def packed(value: Any) -> Any:
    """A sequence is a list, a map a dict and an empty optional None. A tensor becomes a tuple."""
    if value is None:
        return None
    if isinstance(value, (list, tuple)):
        return [packed(each) for each in value]
    if isinstance(value, Mapping):
        return {np.asarray(key).item(): _plain(each) for key, each in value.items()}
    array = np.asarray(value)
    if array.dtype.kind in "OUS":
        return "object", array.shape, [_plain(each) for each in array.ravel().tolist()]
    return _type_name(array), array.shape, array.tobytes()


def _plain(item: Any) -> Any:
    return packed(item) if isinstance(item, np.ndarray) else item.item() if hasattr(item, "item") else item


def unpacked(value: Any) -> Any:
    if isinstance(value, list):
        return [unpacked(each) for each in value]
    if isinstance(value, dict):
        return {key: unpacked(each) for key, each in value.items()}
    if not isinstance(value, tuple):
        return value
    name, shape, content = value
    if name == "object":
        return np.array(content, object).reshape(shape)
    return np.frombuffer(bytearray(content), _dtype(name)).reshape(shape)


def _dtype(name: str) -> Any:
    """Without ml_dtypes, the bits of a narrow type are a record with one field of its name."""
    if name not in _NARROW:
        return np.dtype(name)
    try:
        return np.dtype(getattr(importlib.import_module("ml_dtypes"), name))
    except (ImportError, AttributeError):
        return np.dtype([(name, _holder(name))])


def _holder(name: str) -> str:
    return "uint16" if name == "bfloat16" else "uint8"


def _type_name(value: Any) -> str:
    dtype = getattr(value, "dtype", None)
    return "" if dtype is None else str(dtype.names[0] if dtype.names else dtype.name)


def _only_plain_tensors(feeds: Mapping[str, Any]) -> None:
    for name, value in feeds.items():
        if not isinstance(value, np.ndarray) or _type_name(value) in _NARROW:
            raise Unfed(f"its Python interface cannot take the input {name!r}")


class Onnxruntime:
    def __init__(self, options: Mapping[str, Any]) -> None:
        self.module, self.options = importlib.import_module("onnxruntime"), options
        self.module.set_default_logger_severity(_FATAL_ONLY)

    def load(self, model: Model) -> Run:
        options = self.module.SessionOptions()
        options.log_severity_level, options.intra_op_num_threads = _FATAL_ONLY, self.options["threads"]
        if not self.options["optimizer"]:
            options.graph_optimization_level = self.module.GraphOptimizationLevel.ORT_DISABLE_ALL
        session = self._session(model, options)
        session.disable_fallback()
        narrow = [self._narrow_name(each.type) for each in session.get_outputs()]

        def run(feeds: Mapping[str, Any]) -> Sequence[Any]:
            if not any(narrow):
                values = {k: self._value(v) if _type_name(v) in _NARROW else v for k, v in feeds.items()}
                return list(session.run(None, values))
            results = session.run_with_ort_values(None, {k: self._value(v) for k, v in feeds.items()})
            return [self._array(results[index], name) for index, name in enumerate(narrow)]

        return run

    def _session(self, model: Model, options: Any) -> Any:
        start = partial(
            self.module.InferenceSession, sess_options=options, providers=["CPUExecutionProvider"]
        )
        if model.folder is None:
            return start(model.source)
        if tuple(map(int, self.module.__version__.split(".")[:2])) >= _FIRST_TO_TAKE_A_FOLDER:
            options.add_session_config_entry(
                "session.model_external_initializers_file_folder_path", model.folder
            )
            return start(model.source)
        with tempfile.TemporaryDirectory() as twin:
            for name in os.listdir(model.folder):
                os.symlink(os.path.join(model.folder, name), os.path.join(twin, name))
            descriptor, path = tempfile.mkstemp(".onnx", dir=twin)
            with open(descriptor, "wb") as stream:
                stream.write(model.source)
            return start(path)

    @staticmethod
    def _narrow_name(type_string: str) -> str | None:
        element = type_string.rstrip(")").rpartition("(")[2].lower()
        spelt = {name.replace("_", ""): name for name in _NARROW}
        return spelt.get(element) or spelt.get(f"{element}fn") or spelt.get(f"{element}fnu")

    def _value(self, value: Any) -> Any:
        name, make = _type_name(value), self.module.OrtValue
        try:
            if name not in _NARROW:
                return make.ortvalue_from_numpy(value)
            number, bits = _NARROW[name]
            held = value.view(_holder(name)).copy()
            if bits < 8:  # It reads the packed elements from the start of the buffer.
                dense = np.unpackbits(held.reshape(-1, 1), 1, bits, "little")
                dense = np.packbits(dense, bitorder="little")
                held.reshape(-1)[: dense.size] = dense
            return make.ortvalue_from_numpy_with_onnx_type(held, number)
        except Exception as error:
            raise Unfed(f"its Python interface cannot take a value of {name}: {error}") from None

    @staticmethod
    def _array(value: Any, name: str | None) -> Any:
        if not value.is_tensor():
            raise Unfed(f"its Python interface cannot give a value of {value.data_type()}")
        if name is None:
            return value.numpy()
        count, bits = math.prod(value.shape()), _NARROW[name][1]
        content = ctypes.string_at(value.data_ptr(), (count * bits + 7) // 8) if count else b""
        if bits < 8:
            loose = np.unpackbits(np.frombuffer(content, "uint8"), count=count * bits, bitorder="little")
            content = np.packbits(loose.reshape(count, bits), 1, "little").tobytes()
        return unpacked((name, value.shape(), content))


class OnnxReference:
    def __init__(self, options: Mapping[str, Any]) -> None:
        self.module = importlib.import_module("onnx")
        self.evaluator = importlib.import_module("onnx.reference").ReferenceEvaluator

    def load(self, model: Model) -> Run:
        evaluator = self.evaluator(_proto(model))
        return lambda feeds: list(evaluator.run(None, feeds))


class OpenCV:
    def __init__(self, options: Mapping[str, Any]) -> None:
        self.module = importlib.import_module("cv2")
        self.module.setNumThreads(options["threads"] or -1)

    def load(self, model: Model) -> Run:
        dnn = self.module.dnn
        engine = [dnn.ENGINE_OPENCV] if hasattr(dnn, "ENGINE_OPENCV") else []
        source = np.frombuffer(model.source, "uint8") if isinstance(model.source, bytes) else model.source
        net = dnn.readNetFromONNX(source, *engine)
        if engine and net.empty():  # Release 5 names the operators that it lacks only when it is fed.
            net.setInput(np.zeros(1, "float32"))

        def run(feeds: Mapping[str, Any]) -> Sequence[Any]:
            _only_plain_tensors(feeds)
            try:
                for name, array in feeds.items():  # A bare array of rank 3 would be an image with channels.
                    net.setInput(self.module.Mat(array, wrap_channels=False), name)
            except self.module.error as error:
                raise Unfed(str(error)) if "Overload resolution" in str(error) else error from None
            return list(net.forward(list(model.outputs)))

        return run


class OpenVINO:
    def __init__(self, options: Mapping[str, Any]) -> None:
        self.module = importlib.import_module("openvino")
        self.core = self.module.Core()
        self.config = {"INFERENCE_PRECISION_HINT": "f32", "INFERENCE_NUM_THREADS": options["threads"]}

    def load(self, model: Model) -> Run:
        compiled = self.core.compile_model(self.core.read_model(model.source), "CPU", self.config)
        request = compiled.create_infer_request()

        def run(feeds: Mapping[str, Any]) -> Sequence[Any]:
            _only_plain_tensors(feeds)
            if any(port.element_type.get_type_name() == "bf16" for port in compiled.outputs):
                raise Unfed("its Python interface cannot give a value of bfloat16")
            # It drops the inputs that nothing reads, and may know one by the name of a later value.
            ports = {name: index for index, port in enumerate(compiled.inputs) for name in port.get_names()}
            spare = (
                index for index, port in enumerate(compiled.inputs) if not port.get_names() & feeds.keys()
            )
            places = {name: ports[name] if name in ports else next(spare, None) for name in feeds}
            request.infer({index: feeds[name] for name, index in places.items() if index is not None})
            results = map(request.get_output_tensor, range(len(compiled.outputs)))
            return [
                each.str_data if each.element_type.get_type_name() == "string" else each.data
                for each in results
            ]

        return run


class Module:
    """One with onnx's backend interface. In an environment without onnx, it gets the model's bytes."""

    def __init__(self, options: Mapping[str, Any]) -> None:
        if "@" in options["name"]:
            raise ValueError("a backend has no release; name the python of an environment that has it")
        sys.path.append(os.getcwd())
        self.module = pkgutil.resolve_name(options["name"])
        if not callable(getattr(self.module, "prepare", None)):
            raise TypeError("it has no function prepare(model)")
        self.onnx = importlib.util.find_spec("onnx") and importlib.import_module("onnx")

    def load(self, model: Model) -> Run:
        proto = _proto(model) if self.onnx else model.source
        order = [each.name for each in proto.graph.input] if self.onnx else None
        prepared = self.module.prepare(proto)

        def run(feeds: Mapping[str, Any]) -> Sequence[Any]:
            results = prepared.run([feeds[name] for name in order or feeds if name in feeds])
            if isinstance(results, Mapping):
                return [results[name] for name in model.outputs]
            return [results] if isinstance(results, np.ndarray) else list(results)

        return run


def _proto(model: Model) -> Any:
    onnx = importlib.import_module("onnx")
    if isinstance(model.source, str):
        return onnx.load(model.source)
    proto = onnx.load_from_string(model.source)
    if model.folder:
        onnx.load_external_data_for_model(proto, model.folder)
    return proto


BACKENDS: dict[str, Any] = {
    "onnxruntime": Onnxruntime,
    "reference": OnnxReference,
    "opencv": OpenCV,
    "openvino": OpenVINO,
}


class _Server:
    """Its methods are the requests."""

    def start(self, options: Mapping[str, Any]) -> str:
        if sys.platform != "win32":
            import resource

            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            with suppress(ValueError, OSError):
                if options["memory"]:
                    resource.setrlimit(resource.RLIMIT_DATA, (options["memory"], options["memory"]))
        if options["unreleased_opsets"]:
            os.environ["ALLOW_RELEASED_ONNX_OPSET_ONLY"] = "0"
        self.name = options["name"]
        self.backend = BACKENDS.get(options["name"], Module)(options)
        return str(getattr(self.backend.module, "__version__", ""))

    def stamp(self) -> str:
        modules = [each for each in list(sys.modules.values()) if isinstance(each, ModuleType)]
        paths = {str(vars(each).get("__file__")) for each in modules} - {__file__}
        files = [
            (each, os.path.getsize(each), os.path.getmtime(each)) for each in paths if os.path.isfile(each)
        ]
        return hashlib.sha256(repr((self.name, sorted(files))).encode()).hexdigest()[:20]

    def load(self, source: bytes | str, folder: str | None, outputs: Sequence[str]) -> None:
        self.loaded: Run | None = None
        if folder:  # Where OpenCV and OpenVINO look.
            os.chdir(folder)
        self.loaded = self.backend.load(Model(source, folder, outputs))

    def run(self, feeds: Mapping[str, Any]) -> Any:
        assert self.loaded is not None
        return packed(self.loaded(unpacked(feeds)))


def _told(error: Exception) -> str:
    """The text of a KeyError, say, means little without its class."""
    is_terse = isinstance(error, (LookupError, AssertionError, NotImplementedError)) or not str(error)
    return f"{type(error).__name__}: {error}".rstrip(": ") if is_terse else str(error)


def _listen(stream: IO[bytes], requests: queue.SimpleQueue[Any]) -> None:
    """The stream ends when the parent does, even in the middle of a run."""
    try:
        while True:
            requests.put(pickle.load(stream))
    finally:
        os._exit(0)


def _serve() -> None:
    questions, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    warnings.simplefilter("ignore")
    sys.path[:] = [each for each in sys.path if each != os.path.dirname(os.path.realpath(__file__))]
    requests: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(questions, requests), daemon=True).start()
    answers.write(b"\n" + GREETING)
    answers.flush()
    server = _Server()
    while True:
        seconds, verb, arguments = requests.get()
        # A backend that hangs while it holds the interpreter's lock keeps the listener from ending it.
        faulthandler.dump_traceback_later(seconds + _GRACE_SECONDS, exit=True, file=nowhere)
        try:
            answer = "done", getattr(server, verb)(*arguments)
        except Exception as error:  # The errors of backends have no narrower base in common.
            answer = "unfed" if isinstance(error, Unfed) else "failed", _told(error)
        faulthandler.cancel_dump_traceback_later()
        send(answer, answers)


if __name__ == "__main__":
    _serve()
