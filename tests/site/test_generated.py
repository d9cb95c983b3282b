"""What `onnxdefs docs` writes."""

import shutil

import pytest
from click.testing import CliRunner

from onnxdefs.cli import main
from tests.support.models import ACME, ROOT

REPOSITORY = {
    "GITHUB_SERVER_URL": "https://git.example",
    "GITHUB_REPOSITORY": "acme/ops",
    "GITHUB_SHA": "c0ffee",
    "GITHUB_WORKSPACE": str(ROOT),
}


def written(folder, environment=None):
    result = CliRunner().invoke(main, ["docs", "--schemas", str(ACME), "-o", str(folder)], env=environment)
    assert result.exit_code == 0, result.output
    return result.output


def pages(folder):
    return {path.relative_to(folder / "docs").as_posix(): path.read_text() for path in folder.rglob("*.md")}


def test_each_page_links_to_its_file_in_the_repository(tmp_path):
    written(tmp_path, REPOSITORY)
    found, start = pages(tmp_path), 'href="https://git.example/acme/ops/blob/c0ffee/examples'
    assert all(start in text for text in found.values())
    assert f'{start}/com.acme/ScaledNorm/1.yaml"' in found["operators/com.acme/ScaledNorm/1.md"]


@pytest.mark.parametrize(
    "change", [*({name: None} for name in REPOSITORY), {"GITHUB_WORKSPACE": str(ROOT / "tools")}]
)
def test_no_address_is_made_up(tmp_path, change):
    written(tmp_path, REPOSITORY | change)
    assert not [path for path, text in pages(tmp_path).items() if "/blob/" in text]


def test_a_site_with_a_hook_is_brought_up_to_date(tmp_path):
    old, new = shutil.copytree(ROOT / "tests/data/released/site", tmp_path / "old"), tmp_path / "new"
    assert "warning" not in written(old) + written(new)
    contents = [
        {path.relative_to(each): path.read_bytes() for path in each.rglob("*") if path.is_file()}
        for each in (old, new)
    ]
    assert contents[0] == contents[1] and not (old / "hook.py").exists()
    (old / "mkdocs.yml").write_text("INHERIT: generated.yml\nhooks: [hook.py, mine.py]\n")
    assert "remove hook.py from its hooks" in written(old)
