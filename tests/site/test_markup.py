"""Text from a schema stays text."""

import json

import pytest
from click.testing import CliRunner

from onnxdefs.cli import main
from tests.support.schemas import write_domain

pytestmark = pytest.mark.xdist_group("site")
MARKUP = (
    "<script>window.ran = 1</script> <img src=x onerror='window.ran = 1'> "
    "[a](javascript:window.ran=1) ![b](/b.png)\n"
    "*c*{: onclick='window.ran = 1' } `</code><script>window.ran = 1</script>` "
    "$\\href{javascript:ran=1}{d}$\n"
    "$\\text{<script>window.ran = 1</script>}$\n```\n</pre><script>window.ran = 1</script>\n```"
)


@pytest.fixture(scope="module")
def site_folder(build_site, tmp_path_factory):
    described, root = {"description": MARKUP}, tmp_path_factory.mktemp("domain")
    operator = described | {
        "category": "other",
        "summary": MARKUP.partition("\n")[0],
        "inputs": [described | {"name": "<script>window.ran = 1</script>", "type": "float"}],
        "outputs": [described | {"name": "Y", "type": "float"}],
        "attributes": {"mode": described | {"type": "string", "default": MARKUP, "values": {MARKUP: MARKUP}}},
        "require": {"rule": {"that": f"mode != {MARKUP!r}", "message": MARKUP.partition("\n")[0]}},
    }
    example = {"title": MARKUP, "attributes": {"mode": MARKUP}, "breaks": "rule"}
    operator["examples"] = [
        example | {"inputs": {operator["inputs"][0]["name"]: {"type": "float", "shape": [2]}}}
    ]
    files = {"Swirl/1.yaml": operator, "Swirl/2.yaml": {"extends": 1, "changes": MARKUP}}
    folder = write_domain(root, {path: json.dumps(content) for path, content in files.items()})
    result = CliRunner().invoke(main, ["docs", "--schemas", str(folder), "-o", str(root / "out")])
    assert result.exit_code == 0, result.output
    return build_site(root / "out/mkdocs.yml")


@pytest.mark.parametrize(
    "path", ["operators/", "operators/categories/", "operators/com.test/Swirl/", "opsets/com.test/2/"]
)
def test_markup_in_a_schema_is_shown_and_never_run(page, path):
    page.goto(path)
    assert "<script>window.ran = 1</script>" in page.locator("article").inner_text()
    assert page.locator("article :is(script, img, [onclick], [href^=javascript])").count() == 0
    assert page.evaluate("window.ran") is None


def test_markup_in_a_search_result_is_shown_and_never_run(page):
    page.goto("")
    page.locator(".md-search__input").fill("swirl")
    assert "<script>window.ran = 1</script>" in page.locator(".named").text_content()
    assert page.locator(".named :is(script, img)").count() == 0
