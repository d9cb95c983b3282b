"""The page /try/, which runs the commands in the browser. Python starts slowly, so the tests share a tab."""

import json
import os
import shlex
import shutil
from pathlib import Path

import numpy as np
import onnx
import pytest
from click.testing import CliRunner
from mkdocs.commands.build import build
from mkdocs.config import load_config
from playwright.sync_api import expect

from onnxdefs.cli import main
from tests.support.browsing import PATIENCE, until_idle
from tests.support.models import ROOT, parsed

pytestmark = pytest.mark.xdist_group("site")
SAMPLES = ROOT / "site/samples"
MISFIT = "g (float[1, 3, 8, 8] x, float[4, 5, 3, 3] w) => (float[?, ?, ?, ?] y) { [stem] y = Conv(x, w) }"


@pytest.fixture(scope="module")
def tab(browser, address, site_folder, empty_index):
    if not (site_folder / "try/python").exists():
        pytest.skip("the site was built without `npm install`")
    tab = browser.new_page()
    tab.sent, tab.faults = [], []
    tab.route("**/search_index.json", lambda route: route.fulfill(json=empty_index))
    tab.context.on("request", lambda request: tab.sent.append((request.method, request.url)))
    tab.on("console", lambda message: message.type == "error" and tab.faults.append(message.text))
    tab.on("pageerror", lambda error: tab.faults.append(error))
    tab.goto(f"{address}try/")
    expect(tab.locator("#status")).to_have_text("Ready.", timeout=PATIENCE)
    return tab


@pytest.fixture
def page(tab, address, tmp_path, monkeypatch):
    """After each test, the tab has logged no error, and has fetched only files of the site."""
    monkeypatch.chdir(tmp_path)
    yield tab
    assert tab.faults == []
    assert ("GET", f"{address}try/python/packages.zip") in tab.sent  # So the worker's requests are seen too.
    sent = [(method, url) for method, url in tab.sent if not url.startswith("blob:")]
    assert [
        each for each in sent if each[0] != "GET" or not each[1].startswith(address) or "?" in each[1]
    ] == []


def give(page, *paths, field="#files"):
    with until_idle(page):
        page.set_input_files(field, [Path(each).resolve() for each in paths])


def press(page, name):
    with until_idle(page):
        page.get_by_role("button", name=name, exact=True).click()


def run_here(page, section, *more):
    """What the command that a section shows prints on this machine."""
    _, *words = shlex.split(page.locator(f"#{section} .command").text_content())
    return CliRunner().invoke(main, [*words, *more], catch_exceptions=False).stdout


def rows(page, section):
    cells = "all => all.map(row => [...row.cells].map(cell => cell.textContent))"
    return page.locator(f"#{section} tbody tr").evaluate_all(cells)


def target(page, link, address):
    """Where a link leads within the site. The page is there, and has the anchor."""
    path, _, anchor = link.get_attribute("href").partition("#")
    response = page.request.get(path)
    assert response.ok and (not anchor or f'id="{anchor}"' in response.text())
    return link.get_attribute("href").removeprefix(address)


def convert(page, opset="", runtime="", static=False):
    """The content of each download, by its name."""
    page.select_option("#convert [name=opset]", opset)
    page.select_option("#convert [name=runtime]", runtime)
    page.get_by_label("Fixed shapes").set_checked(static)
    press(page, "Convert")
    files = {}
    for link in page.locator("a[download]").all():
        with page.expect_download() as started:
            link.click()
        files[started.value.suggested_filename] = started.value.path().read_bytes()
    return files


def save_weighted(path, **options):
    """Its weight is large enough to be stepped over."""
    model = parsed(
        "g (float[N, 512] x) => (float[N] y) { t = MatMul(x, w) y = ReduceMax<axes = [1], keepdims = 0>(t) }",
        13,
    )
    weight = np.random.default_rng(0).random((512, 1200), np.float32)
    model.graph.initializer.append(onnx.numpy_helper.from_array(weight, "w"))
    onnx.save(model, path, **options)


@pytest.fixture
def unet(page):
    shutil.copy(SAMPLES / "unet.onnx", ".")
    if "unet.onnx" not in page.locator("#findings .command").text_content():
        press(page, "a U-Net")
    return page


def test_a_valid_model_shows_what_the_commands_say(unet, address):
    expect(unet.locator("#findings .result")).to_have_text("The model is valid.")
    assert run_here(unet, "findings") == "unet.onnx: ok\n"
    [support] = json.loads(run_here(unet, "runtimes", "--format=json"))["files"]
    groups = [group for each in support["runtimes"] for group in each["groups"]]
    assert [(releases, runs == "yes") for _, releases, runs in rows(unet, "runtimes")] == [
        (each["releases"], each["cause"] is None) for each in groups
    ]
    listed = [" ".join(line.split()) for line in run_here(unet, "ends").splitlines()[1:]]
    assert [" ".join(row) for row in rows(unet, "values")] == listed[:200]
    assert [row[0] for row in rows(unet, "ends")] == ["Inputs", "Outputs"]
    conditions = json.loads(run_here(unet, "sizes", "--format=json"))["conditions"]
    assert conditions and rows(unet, "sizes")[: len(conditions)] == [
        [e["text"], e["location"]] for e in conditions
    ]
    assert (
        target(unet, unet.locator("#operators").get_by_text("Conv-11"), address)
        == "operators/ai.onnx/Conv/11/"
    )


def test_the_values_can_be_searched(unet):
    unet.get_by_label("Search names").fill("resize FLOAT")
    found = rows(unet, "values")
    assert "Resize" in {source for _, source, _ in found} and all("Resize" in "".join(row) for row in found)
    unet.get_by_label("Search names").fill("")


def test_a_size_can_be_tried(unet):
    for size, verdict in (("1", "does not accept these sizes"), ("64", "These sizes meet the conditions.")):
        for field in unet.locator("#sizes input").all():
            field.fill(size)
        press(unet, "Try these sizes")
        expect(unet.locator(".trial")).to_contain_text(verdict)
    assert rows(unet, "sizes")[-1] == ["Outputs", "mask", "float[64, 2, 64, 64]"]


def test_a_refusal_names_the_nodes_and_offers_no_file(unet):
    assert convert(unet, "10") == {}
    expect(unet.locator("#convert .verdict")).to_have_text(run_here(unet, "convert").splitlines()[0])
    expect(unet.locator("#convert .findings")).to_contain_text('"/Resize" (Resize-13)')


def test_a_model_with_fixed_shapes_equals_the_command_s(unet):
    unet.get_by_label("Fixed shapes").check()
    for field in unet.locator("#convert .dims input").all():
        field.fill("32")
    files = convert(unet, static=True)
    run_here(unet, "convert")
    assert files == {"unet.converted.onnx": Path("unet.converted.onnx").read_bytes()}
    [x] = onnx.load("unet.converted.onnx").graph.input
    assert [dim.dim_value for dim in x.type.tensor_type.shape.dim] == [32, 3, 32, 32]


def test_it_fits_a_phone_in_the_dark(unet):
    unet.set_viewport_size({"width": 375, "height": 700})
    unet.locator("label[for=__palette_1]:visible").click()
    expect(unet.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    widths = unet.locator("html, #try .scrolling").evaluate_all("all => all.map(each => each.scrollWidth)")
    unet.set_viewport_size({"width": 1280, "height": 720})
    assert max(widths) <= 375


@pytest.mark.parametrize(("opset", "version"), [(13, 11), (22, 22)])
def test_a_finding_links_to_its_rule_at_the_model_s_opset(page, address, opset, version):
    onnx.save(parsed(MISFIT, opset), "misfit.onnx")
    give(page, "misfit.onnx")
    [found] = json.loads(run_here(page, "findings", "--format=json"))["files"][0]["diagnostics"]
    expect(page.locator("#findings .verdict")).to_have_text("The model has 1 error.")
    expect(page.locator("#findings li")).to_contain_text(found["location"] + found["message"])
    link = page.locator("#findings li a")
    assert target(page, link, address) == f"operators/ai.onnx/Conv/{version}/#rule-channels"
    assert all(found["message"] in row[2] for row in rows(page, "runtimes"))


def test_a_download_equals_the_command_s(page):
    save_weighted("-my model's.onnx")
    give(page, "-my model's.onnx")
    files = convert(page, "18")
    assert "ReduceMax: axes became an input" in page.locator(".report").text_content()
    run_here(page, "convert")
    assert list(files.values()) == [Path("-my model's.converted.onnx").read_bytes()]


def test_external_data_can_follow_the_model_and_goes_with_the_download(page, address):
    save_weighted("m.onnx", save_as_external_data=True, location="m.data")
    give(page, "m.onnx")
    assert target(page, page.locator("#findings li a"), address) == "codes/#external-data"
    give(page, "m.data")
    expect(page.locator("#findings .result")).to_have_text("The model is valid.")
    files = convert(page, "18")
    run_here(page, "convert")
    assert files == {name: Path(name).read_bytes() for name in ("m.converted.onnx", "m.data")}


def test_a_file_that_changed_must_be_chosen_again(page):
    save_weighted("m.onnx")
    give(page, "m.onnx")
    os.utime("m.onnx", (0, 1_000_000_000))
    assert convert(page, "18") == {}
    expect(page.locator("#convert .verdict")).to_contain_text("m.onnx has changed or moved")


def test_a_folder_offers_each_of_its_models(page):
    Path("export/weights").mkdir(parents=True)
    save_weighted("export/a.onnx", save_as_external_data=True, location="weights/w")
    shutil.copy(SAMPLES / "broken.onnx", "export/b.onnx")
    give(page, "export", field="#folder")
    expect(page.locator("#findings .result")).to_have_text("The model is valid.")
    assert set(convert(page, "18")) == {"a.converted.onnx", "w"}
    with until_idle(page):
        page.get_by_label("Model").select_option("export/b.onnx")
    expect(page.locator("#findings li")).to_contain_text("unknown-attribute")


def test_a_model_can_be_read_as_a_runtime_does(page):
    onnx.save(
        parsed("g (float[2, 4] x, float[4] s) => (float[2, 4] y) { y = SimplifiedLayerNormalization(x, s) }"),
        "m.onnx",
    )
    give(page, "m.onnx")
    expect(page.locator("#findings li")).to_contain_text("unknown-operator")
    newest = page.locator("#reading optgroup[label=onnxruntime] option").first.text_content()
    for runtime, verdict in ((newest, "The model is valid."), ("", "The model has 1 error.")):
        with until_idle(page):
            page.get_by_label("Read it as").select_option(runtime)
        expect(page.locator("#findings .verdict")).to_have_text(verdict)


@pytest.mark.parametrize(
    ("content", "size", "words"),
    [
        (b"", 0, "the file is empty"),
        (b"<!doctype html>", 15, "this is an HTML page"),
        ((SAMPLES / "model.onnx").read_bytes(), 40_000, "the file is truncated"),
        ((SAMPLES / "model.onnx").read_bytes(), 2**32 + 5, "above protobuf's limit of 2 GiB"),
        ((SAMPLES / "broken.onnx").read_bytes().replace(b"mean", b"m\xe9an"), None, "is not UTF-8"),
    ],
    ids=["empty", "no model", "cut short", "too large", "Latin-1"],
)
def test_a_bad_file_gets_a_plain_message_and_the_next_still_works(page, content, size, words):
    with open("bad.onnx", "wb") as stream:
        stream.write(content)
        stream.truncate(size)
    give(page, "bad.onnx")
    expect(page.locator("#failure")).to_contain_text(words)
    expect(page.locator("#try section:visible")).to_have_count(0)
    press(page, "a broken one")
    expect(page.locator("#findings li")).to_contain_text('"axes" became an input in version 18')
    expect(page.locator("#failure")).to_be_hidden()


def test_names_from_a_model_stay_text(page):
    name = "<img src=x onerror=alert(1)>"
    model = parsed(
        "g (float[N] x) => (float[N] y) { t = Relu<odd = 1>(x) y = other.Op(t) }", 21, '"other": 1'
    )
    relu, other = model.graph.node
    relu.name = other.op_type = relu.input[0] = model.graph.input[0].name = name
    model.graph.input[0].type.tensor_type.shape.dim[0].dim_param = name
    onnx.save(model, f"{name}.onnx")
    give(page, f"{name}.onnx")
    for part in (
        "#reading",
        "#findings li >> nth=0",
        "#runtimes",
        "#ends",
        "#sizes form",
        "#operators",
        "#values",
    ):
        expect(page.locator(part)).to_contain_text(name)
    expect(page.locator("#try img")).to_have_count(0)


def test_a_dim_keeps_all_its_digits(page):
    onnx.save(parsed("g (bool[9007199254740993] x) => (int64[1, ?] y) { y = NonZero(x) }"), "m.onnx")
    give(page, "m.onnx")
    expect(page.locator("#ends")).to_contain_text("depends on the data, and is from 0 to 9007199254740993.")


def test_a_file_can_be_dropped(page):
    transfer = page.evaluate_handle(
        """bytes => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([new Uint8Array(bytes)], "dropped.onnx"));
            return transfer;
        }""",
        list((SAMPLES / "broken.onnx").read_bytes()),
    )
    with until_idle(page):
        page.dispatch_event("#drop", "drop", {"dataTransfer": transfer})
    expect(page.locator("#findings .command")).to_have_text("onnxdefs check dropped.onnx")


def test_it_works_by_keyboard(page):
    save_weighted("m.onnx")
    with until_idle(page):
        # A key can overtake Playwright's order to catch the dialog. A call of `focus` cannot.
        with page.expect_file_chooser() as chooser:
            page.locator("article").get_by_text("the commands").focus()
            page.keyboard.press("Tab")
            page.keyboard.press("Space")
        chooser.value.set_files(Path("m.onnx").resolve())
    page.locator("#reading select").last.focus()
    for _ in range(40):
        if not page.locator("#sizes input:focus").count():
            page.keyboard.press("Tab")
    with until_idle(page):
        page.keyboard.type("7\n")
    assert rows(page, "sizes")[-1] == ["Outputs", "y", "float[7]"]


def test_long_work_shows_progress_and_can_be_cancelled(page):
    model = parsed("g (float[N] v0) => (float[N] v1) { v1 = Relu(v0) }")
    for index in range(1, 150_000):
        model.graph.node.add(op_type="Relu", input=[f"v{index}"], output=[f"v{index + 1}"])
    onnx.save(model, "long.onnx")
    page.set_input_files("#files", Path("long.onnx").resolve())
    expect(page.locator("#status")).to_have_text("Checking long.onnx…")
    expect(page.get_by_role("progressbar")).to_be_visible()
    [worker] = (each for each in page.workers if each.url.endswith("try/worker.js"))
    with worker.expect_event("close", timeout=PATIENCE):
        press(page, "Cancel")
    expect(page.locator("#try section:visible")).to_have_count(0)
    press(page, "a broken one")
    expect(page.locator("#findings .verdict")).to_have_text("The model has 1 error.")


def test_the_site_leads_to_it_and_no_other_page_loads_any_of_it(open_tab, address):
    home, fetched = open_tab(), []
    home.on("request", lambda request: fetched.append(request.url))
    home.goto("", wait_until="networkidle")
    for place in (".md-tabs", "article"):
        assert (
            home.locator(place).get_by_role("link", name="Try it").evaluate("a => a.href") == f"{address}try/"
        )
    assert fetched and not [url for url in fetched if url.startswith(f"{address}try/")]


def test_the_licences_go_with_it(page, address):
    text = page.request.get(f"{address}try/python/licences.txt").text()
    for words in ("Apache License", "MPL-2.0", "PYTHON SOFTWARE FOUNDATION", "Pallets", "Google Inc."):
        assert words in text


def test_without_pyodide_the_site_builds_and_says_how_to_add_it(tmp_path):
    (tmp_path / "tools").mkdir()
    for name in ("package.json", "tools/try_hook.py"):
        shutil.copy(ROOT / name, tmp_path / name)
    shutil.copytree(ROOT / "site/try", tmp_path / "docs/try")
    (tmp_path / "docs/commands.md").write_text("# Commands")
    (tmp_path / "mkdocs.yml").write_text(
        "{site_name: s, hooks: [tools/try_hook.py], plugins: [], strict: true}"
    )
    build(load_config(str(tmp_path / "mkdocs.yml")))
    html = (tmp_path / "site/try/index.html").read_text()
    assert "npm install" in html and "page.js" not in html
    assert not (tmp_path / "site/try/python").exists()
