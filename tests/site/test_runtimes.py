"""Where an operator runs, on the site of a small domain with a runtime of three releases."""

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from onnxdefs.cli import main
from tests.support.schemas import write_domain

pytestmark = pytest.mark.xdist_group("site")
NAMES = "tbody tr:visible td:first-child > a:first-child"
OPERATOR = """\
category: other
summary: Does something.
description: It does.
types: {T: [float16, float, double, int8], U: [float, int8]}
inputs: [{name: X, type: T, description: The data.}, {name: Z, type: U, description: More data.}]
outputs: [{name: Y, type: T, like: X, description: The result.}]
"""
AS_TWIRL = "instead:\n  - body: Y = Twirl(X, Z)\n"
WAY_ROUND = " convert tries the node with Twirl."
CHIP = """\
description: A chip, on its vector unit. It is small.
releases: ["1", "2", "3"]
casts: {float16: float}
opsets:
  com.test: [{max: 1, until: "1"}, {max: 2, since: "2"}]
kernels:
  com.test.Swirl:
    - {types: {T: [float]}, until: "2"}
    - {types: {T: [float, int8]}, since: "3"}
  com.test.Twirl:
    - {types: {T: [double], U: [float]}, since: "2"}
    - {types: {T: [int8], U: [int8]}, since: "3"}
operators:
  com.test.Whirl:
    instead:
      - body: Y = Swirl(X, Z)
  com.test.Swirl:
    require:
      flat:
        that: X.rank == 1
        message: Only vectors run, and not rank {X.rank}.
        until: "1"
      short:
        that: X.size < 9
        message: It drops all after the <b>eighth</b> element.
        outcome: differs
        since: "2"
"""


@pytest.fixture(scope="module")
def site_folder(build_site, tmp_path_factory):
    root = tmp_path_factory.mktemp("domain")
    files = {
        "Swirl/1.yaml": OPERATOR + AS_TWIRL,
        "Twirl/1.yaml": OPERATOR,
        "Whirl/1.yaml": OPERATOR + AS_TWIRL,
    }
    write_domain(root / "schemas", files | {"Swirl/2.yaml": "extends: 1\nchanges: None.\n"}, latest=2)
    (root / "schemas/runtimes/chip").mkdir(parents=True)
    (root / "schemas/runtimes/chip/runtime.yaml").write_text(CHIP)
    result = CliRunner().invoke(main, ["docs", "--schemas", str(root / "schemas"), "-o", str(root / "out")])
    assert result.exit_code == 0, result.output
    return build_site(root / "out/mkdocs.yml")


@pytest.mark.parametrize(
    ("path", "releases", "facts"),
    [
        (
            "Swirl/1",
            "1, 2, 3",
            [
                "T: float; int8 in 3; float16 is computed as float",
                "Fails in 1: Only vectors run, and not rank \u2039X.rank\u203a." + WAY_ROUND,
                "Wrong result in 2, 3: It drops all after the <b>eighth</b> element." + WAY_ROUND,
            ],
        ),
        (
            "Swirl/2",
            "2, 3",
            [
                "T: float; int8 in 3; float16 is computed as float",
                "Wrong result: It drops all after the <b>eighth</b> element." + WAY_ROUND,
            ],
        ),
        ("Twirl/1", "2, 3", ["T: double with U: float", "T: int8 with U: int8 in 3"]),
        ("Whirl/1", "None", []),
    ],
)
def test_a_row_gives_the_device_the_releases_the_types_and_the_limits(page, path, releases, facts):
    page.goto(f"operators/com.test/{path}/")
    cells = page.locator("#runtimes + * td")
    expect(cells.nth(0)).to_have_text("chipA chip, on its vector unit")
    expect(cells.nth(1)).to_have_text(releases)
    expect(cells.locator(".fact")).to_have_text(facts)


def test_a_row_leads_to_the_equal_form(page):
    page.goto("operators/com.test/Whirl/")
    for name in ("Twirl", "Swirl"):  # The operator's own, and the runtime's.
        page.locator("#runtimes + *").get_by_role("link", name=f"with {name}").click()
        expect(page.locator(":target")).to_have_text(f"Y = {name}(X, Z)")


def test_the_table_filters_by_runtime_release_and_type(any_width):
    page = any_width
    page.goto("operators/")
    expect(page.locator("[name=release]")).to_be_hidden()
    page.locator("[name=runtime]").select_option("chip")
    expect(page.locator(NAMES)).to_have_text(["Swirl", "Twirl"])
    page.locator("[name=release]").select_option("1")
    expect(page.locator(NAMES)).to_have_text(["Swirl"])
    expect(page.locator("tr:visible a.current")).to_have_text("1")
    expect(page.locator(".note")).to_have_text("1 limit")
    page.locator("[name=element]").select_option("double")
    page.reload()
    expect(page.locator(".why")).to_contain_text("chip 1 lacks Swirl-1 for double. chip 1 lacks Twirl-1.")
    page.locator("[name=opset]").select_option("2")
    expect(page.locator(".why")).to_have_text("chip 1 loads opsets 1 to 1 of com.test.")
    page.locator("[name=release]").select_option("2")
    expect(page.locator(NAMES)).to_have_text(["Twirl"])


def test_a_runtimes_page_has_what_it_lacks_gets_wrong_and_added(phone):
    phone.goto("operators/com.test/Swirl/")
    phone.locator("#runtimes + *").get_by_role("link", name="chip").click()
    expect(phone.locator("#lacks + p")).to_have_text("Release 3 has no version of these operators: Whirl-1.")
    expect(phone.locator("#fails + * td")).to_contain_text(["Swirl-1", "1", "Only vectors run"])
    expect(phone.locator("#wrong + * td")).to_contain_text(["Swirl-1/2", "2, 3", "<b>eighth</b>"])
    expect(phone.locator("#release-3 + ul li")).to_have_text(["More types: Swirl-1/2, Twirl-1"])
    expect(phone.locator("#release-2 + ul li")).to_have_text(
        ["Added: Swirl-2, Twirl-1", "A limit is gone: Swirl-1", "A new limit: Swirl-1"]
    )
    assert phone.evaluate("document.documentElement.scrollWidth") <= 375
