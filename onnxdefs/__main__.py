"""`python -m onnxdefs`"""

from onnxdefs.cli import main

main(prog_name="onnxdefs")
