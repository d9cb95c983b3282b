"""A generated site needs only a site builder."""

import pytest

from tests.support.models import ACME
from tests.support.schemas import SWIRL, write_domain


@pytest.fixture(scope="module")
def builders(new_environment):
    return new_environment("mkdocs<2", "mkdocs-material", "zensical")


@pytest.mark.parametrize("builder", ["mkdocs", "zensical"])
def test_it_builds_without_onnxdefs(installed, builders, builder, tmp_path):
    builders.run("python", "-c", "import onnxdefs", status=1)
    files = {"domain.yaml": "versions: {min: 1, max: 1}\ndescription: On $x_i^*$.\n", "Swirl/1.yaml": SWIRL}
    other = write_domain(tmp_path / "schemas", files)
    installed.run("onnxdefs", "docs", "--schemas", ACME, "--schemas", other, "-o", tmp_path)
    builders.run(builder, "build", "--strict", "-f", tmp_path / "mkdocs.yml")
    built = {path.parent.relative_to(tmp_path / "site") for path in tmp_path.glob("site/**/index.html")}
    assert len(built) == len(list(tmp_path.glob("docs/**/*.md")))
    page = (tmp_path / "site/operators/com.acme/ScaledNorm/index.html").read_text()
    assert "assets/reference.js" in page
    assert "<msubsup><mi>x</mi><mi>i</mi>" in (tmp_path / "site/index.html").read_text()
