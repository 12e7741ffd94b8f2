"""The maze notebook's exercises: each starter fails its check, each solution passes."""

import json
import re
from pathlib import Path

import pytest

from snake_course import notebook

ROOT = Path(__file__).parents[3]


@pytest.mark.parametrize("folder", ["notebooks", "tests/release/notebooks"])
def test_starters_fail_and_solutions_pass(monkeypatch, capsys, folder):
    text = (ROOT / folder / "07_maze.ipynb").read_text(encoding="utf-8")
    for helper in ("show", "plot", "play", "excerpt"):
        monkeypatch.setattr(notebook, helper, lambda *args, **options: None)
    names, solved, code = {}, 0, ""
    for cell in json.loads(text)["cells"]:
        source = "".join(cell["source"])
        if cell["cell_type"] == "code":
            capsys.readouterr()
            code = source
            exec(code, names)
        elif found := re.search(
            r"Solution</summary>\s+```python(.*?)```", source, re.S
        ):
            assert "Not yet" in capsys.readouterr().out
            _starter, checks = code.split("\n\n\n")
            exec(found[1] + checks, names)
            assert capsys.readouterr().out.count("Correct") == checks.count("check(")
            solved += 1
    assert solved == 3
