"""`lint --watch`"""

import shutil
import signal
import subprocess
import sys

from onnxdefs import Registry
from onnxdefs.authoring.lint import lint
from onnxdefs.authoring.lint.memory import Memory
from tests.support.models import ACME
from tests.support.schemas import SWIRL, write_domain

CALLER = SWIRL + "function:\n  imports: {ai.onnx: 18}\n  body: Y = Swirl(X)\n"
TEMPLATE = "parameters: {X: An input.}\nrequire:\n  deep: {that: X.rank > RANK, message: Too flat.}\n"


def test_only_what_depends_on_a_change_is_linted_again(tmp_path):
    files = {"Swirl/1.yaml": SWIRL + "use: deep\n", "Twice/1.yaml": CALLER, "Other/1.yaml": SWIRL}
    memory = Memory()

    def linted(changed):
        memory.start()
        report = lint(write_domain(tmp_path, changed), Registry.standard(), nodes=10, memory=memory)
        return sorted(memory.linted), [each.code for each in report.errors]

    sound = {"templates/deep.yaml": TEMPLATE.replace("X.rank > RANK", "X.rank < 9")}
    assert linted(files | sound) == (["Other", "Swirl", "Twice"], [])
    assert linted({"templates/deep.yaml": TEMPLATE.replace("RANK", "1")}) == (
        ["Swirl", "Twice"],
        ["bad-body"],
    )
    assert linted({"Other/1.yaml": SWIRL.replace("Swirls.", "Turns.")}) == (["Other"], ["bad-body"])
    assert linted(sound) == (["Swirl", "Twice"], [])


def test_watching_outlives_faults_and_ends_on_ctrl_c(tmp_path):
    folder = shutil.copytree(ACME, tmp_path / "com.acme")
    first, domain = folder / "ScaledNorm/1.yaml", folder / "domain.yaml"
    text, versions = first.read_text(), domain.read_text()
    command = [sys.executable, "-m", "onnxdefs", "lint", "--watch", "--nodes", "2", str(folder)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:

        def after(edit):
            edit()
            lines = [process.stdout.readline()]
            while lines[-1] and "Watching" not in lines[-1]:
                lines.append(process.stdout.readline())
            return "".join(lines)

        try:
            assert "com.acme: ok\nLinted ScaledNorm." in after(lambda: None)
            assert "error[" in after(lambda: first.write_text(text[: text.index("float, double")]))
            assert "error[bad-body]" in after(lambda: first.write_text(text.replace("Mul(Div", "Less(Div")))
            assert "holds no domain" in after(domain.unlink)
            assert "error[bad-body]" in after(lambda: domain.write_text(versions))
            assert "com.acme: ok" in after(lambda: first.write_text(text))
        finally:
            process.send_signal(signal.SIGINT)
        assert (process.stdout.read(), process.wait()) == ("", 130)
