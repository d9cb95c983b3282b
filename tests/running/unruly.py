"""A backend that does what the name of the model's graph says."""

import os
import sys
import time
from types import SimpleNamespace

__version__ = "3.1"

print("Welcome!")


def prepare(model):
    deed = model.graph.name
    if deed == "refuse":
        raise ValueError("no such\nkernel")

    def run(inputs):
        os.write(1, b"\x80noise")
        if deed == "fail":
            raise KeyError("axis")
        if deed == "crash" and inputs[0][0] < 0:
            print("last words", file=sys.stderr, flush=True)
            os.abort()
        if deed == "hang":
            with open(inputs[0][0], "w") as stream:
                stream.write(str(os.getpid()))
            time.sleep(100)
        return inputs

    return SimpleNamespace(run=run)
