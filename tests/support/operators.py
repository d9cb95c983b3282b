"""Running a test once for each operator.

A standard operator goes by its bare name. One of onnxruntime's goes by `com.microsoft.Attention`, since some
names are in both domains.
"""

import pytest
from numpy._core._multiarray_umath import __cpu_features__
from onnxruntime.capi import _pybind_state as wheel

from onnxdefs.registry.default import default_registry

MICROSOFT = "com.microsoft"
BASE_OPSET = 21
"""The opset of ai.onnx that a model of another domain imports."""


def operator_id(name, domain):
    return f"{domain}.{name}" if domain == MICROSOFT else name


def bare_name(operator):
    return operator.rpartition(".")[2]


REGISTRY = default_registry()
DOMAINS = {
    operator_id(name, domain): domain for domain in REGISTRY.domains for name in REGISTRY.names(domain)
}
REGISTERED_KERNELS = {
    operator_id(kernel.op_name, kernel.domain)
    for kernel in wheel.get_all_opkernel_def()
    if kernel.provider == "CPUExecutionProvider"
}
NOT_ON_THIS_CPU = set() if __cpu_features__.get("AVX512_SKX") else {"com.microsoft.MatMulFpQ4"}
"""Kernels that refuse to load on this processor."""
_CPU_KERNELS = REGISTERED_KERNELS - NOT_ON_THIS_CPU
LATEST_OPSET = REGISTRY.domain().max_version
"""It may not be released yet."""


def is_released(domain, version):
    return version <= REGISTRY.domain(domain).last_release


def whole_history(operator):
    return REGISTRY.history(bare_name(operator), DOMAINS[operator])


def history(operator):
    """The released versions, which are all that onnx and the runtimes can know."""
    return [each for each in whole_history(operator) if is_released(each.domain, each.since_version)]


def is_standard(operator):
    return DOMAINS[operator] != MICROSOFT


def is_released_standard(operator):
    domain = DOMAINS[operator]
    return is_standard(operator) and is_released(domain, REGISTRY.versions(operator, domain)[0])


def has_oracle(operator):
    """The only oracle of com.microsoft is onnxruntime's CPU kernel, which some operators lack."""
    return is_released_standard(operator) or operator in _CPU_KERNELS


def each_operator_that(holds):
    return pytest.mark.parametrize("operator", [operator for operator in DOMAINS if holds(operator)])


each_operator = pytest.mark.parametrize("operator", DOMAINS)
each_standard_operator = each_operator_that(is_released_standard)


def opsets_of(schema):
    """The released opsets in which a schema is current."""
    later = [
        version for version in REGISTRY.versions(schema.name, schema.domain) if version > schema.since_version
    ]
    return range(schema.since_version, min(later, default=REGISTRY.domain(schema.domain).last_release + 1))
