"""An environment for each release of each runtime that we describe. It holds only NumPy and the runtime."""

import subprocess
import sys
import venv
from pathlib import Path

from onnxdefs.running import Backend

FOLDER = Path(__file__).resolve().parents[1] / "build/environments"
RELEASES = {
    "onnxruntime": [f"1.{minor}" for minor in range(16, 33)],
    "opencv": ["4.6", "4.14", "5.1"],
    "openvino": ["2024.6", "2026.5"],
}
PACKAGES = {"opencv": "opencv-python-headless"}
BUILT_FOR_NUMPY_1 = {
    "onnxruntime@1.16",
    "onnxruntime@1.17",
    "onnxruntime@1.18",
    "opencv@4.6",
    "openvino@2024.6",
}


def labels(wishes=()):
    """`NAME@RELEASE` for each release that is wished for. A bare name stands for all of its releases."""
    known = [f"{name}@{release}" for name, releases in RELEASES.items() for release in releases]
    if unknown := set(wishes) - {*known, *RELEASES}:
        sys.exit(f"There is no runtime {min(unknown)!r}. They are: {', '.join(known)}.")
    return [each for each in known if not wishes or {each, each.partition("@")[0]} & set(wishes)]


def backend(label):
    """The last patch of a release. Without its dependencies, OpenVINO has no telemetry."""
    name, release = label.split("@")
    home = FOLDER / f"{name}-{release}"
    python, mark = home / ("Scripts" if sys.platform == "win32" else "bin") / "python", home / "complete"
    if not mark.exists():
        venv.create(home, clear=True, symlinks=sys.platform != "win32")
        numpy = "numpy<2" if label in BUILT_FOR_NUMPY_1 else "numpy"
        packages = [f"{PACKAGES.get(name, name)}=={release}.*", numpy, "packaging"]
        pip = [sys.executable, "-m", "pip", "--python", python, "install", "-q", "--no-deps", "--no-compile"]
        subprocess.run([*pip, *packages], check=True)
        mark.touch()
    return Backend(name, str(python))
