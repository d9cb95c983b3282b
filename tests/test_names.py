"""One name means one class."""

import re
from collections import Counter

from tests.support.models import ROOT


def test_no_two_classes_share_a_name():
    sources = (path.read_text(encoding="utf-8") for path in (ROOT / "onnxdefs").rglob("*.py"))
    names = Counter(name for text in sources for name in re.findall(r"^ *class (\w+)", text, re.MULTILINE))
    assert [name for name, count in names.items() if count > 1] == []
