"""Prints the operator versions and the CPU kernels that onnxruntime has registered, as JSON.

It may run under another Python, which has only onnxruntime. So it imports nothing of onnxdefs.
"""

import json

from onnxruntime.capi import _pybind_state

if __name__ == "__main__":
    schemas = [
        (each.domain, each.name, each.since_version) for each in _pybind_state.get_all_operator_schema()
    ]
    kernels = [
        (each.domain, each.op_name, each.version_range, each.type_constraints)
        for each in _pybind_state.get_all_opkernel_def()
        if each.provider == "CPUExecutionProvider"
    ]
    print(json.dumps([schemas, kernels]))
