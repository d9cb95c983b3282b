"""Times the page /try/ in Chromium, on a 90 MB BERT and on a file of 1.5 GB. It needs Linux.

    npm install && mkdocs build && python -m benchmarks.try_page [SITE]

CPU time and memory are those of all Chromium's processes together.
"""

import os
import sys
import threading
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from benchmarks.run import ROOT, downloaded, enlarged
from tests.support.browsing import PATIENCE, started_try_page, until_idle


def usage():
    """The CPU seconds and the MiB, other than mapped files, of the Chromium that this process started."""
    parents, figures = {}, {}
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            name, _, rest = (folder / "stat").read_text().rpartition(")")
            fields = rest.split()
            parents[int(folder.name)] = int(fields[1])
            if "(chrom" in name:
                status = dict(line.split(":", 1) for line in (folder / "status").read_text().splitlines())
                kib = sum(int(status.get(key, "0").split()[0]) for key in ("RssAnon", "RssShmem"))
                figures[int(folder.name)] = (
                    sum(map(int, fields[11:13])) / os.sysconf("SC_CLK_TCK"),
                    kib / 1024,
                )

    def is_ours(process):
        return process == os.getpid() or (process in parents and is_ours(parents[process]))

    ours = [each for process, each in figures.items() if is_ours(process)]
    return sum(cpu for cpu, _ in ours), sum(memory for _, memory in ours)


@contextmanager
def measured(work):
    start, (cpu, memory), is_over = time.perf_counter(), usage(), threading.Event()
    levels = [memory]

    def watch():
        while not is_over.wait(0.2):
            levels.append(usage()[1])

    threading.Thread(target=watch, daemon=True).start()
    yield
    seconds, (cpu_after, level) = time.perf_counter() - start, usage()
    is_over.set()
    print(f"| {work} | {seconds:.1f} s | {cpu_after - cpu:.1f} s | {max(level, *levels) - memory:+.0f} MiB |")


def examine(page, title, path):
    with measured(f"{title}: all results"), until_idle(page), measured(f"{title}: the findings"):
        page.set_input_files("#files", path)
        page.locator("#findings .command", has_text=path.name).wait_for(timeout=PATIENCE)
    if not page.locator("#findings .ok").is_visible() or not page.locator("#convert").is_visible():
        sys.exit(f"The page failed on {path}: {page.locator('#try').inner_text()}")


def convert(page, title):
    page.select_option("#convert [name=opset]", "17")
    with measured(f"{title}: converted to opset 17"), until_idle(page):
        page.get_by_role("button", name="Convert").click()
    if not page.locator("a[download]").is_visible():
        sys.exit(f"The conversion failed: {page.locator('#convert').inner_text()}")


def main():
    site = Path(sys.argv[1]) if sys.argv[1:] else ROOT / "build/site"
    models = {"90 MB BERT": downloaded("minilm.onnx"), "1.5 GB": enlarged()}
    print("| Work | Time | CPU time | Peak memory |\n| --- | --- | --- | --- |")
    with ExitStack() as stack:
        with measured("Start Chromium, the page and Python"):
            page = stack.enter_context(started_try_page(site))
        for title, path in models.items():
            examine(page, title, path)
            convert(page, title)


if __name__ == "__main__":
    main()
