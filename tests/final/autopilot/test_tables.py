"""A table comes back as it was saved, and a bad file is named and left alone."""

import json
import os

import pytest

from pysnake.autopilot import PlayerError, tables
from pysnake.autopilot.qlearning import Agent, train

ROW = "open open neck trap left above"
GOOD = {
    "format": "pysnake Q-table",
    "version": 1,
    "table": {ROW: [0.5, -1, 0.0, 2e-9]},
    "foods": [0, 3],
}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "my 表.json"


def trained(games, agent=None):
    agent = agent or Agent()
    list(train(agent, games))
    return agent


def changed(**parts):
    return json.dumps(GOOD | parts).encode()


def test_a_break_in_training_changes_nothing(path):
    tables.save(trained(60), path)
    resumed, unbroken = trained(40, tables.load(path)), trained(100)
    assert (resumed.table, resumed.foods) == (unbroken.table, unbroken.foods)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_version_1_is_read_however_an_editor_has_saved_it(path, encoding):
    path.write_bytes(json.dumps(GOOD, indent=1).replace("\n", "\r\n").encode(encoding))
    agent = tables.load(path)
    assert agent.table == {tuple(ROW.split()): [0.5, -1, 0, 2e-9]}
    assert agent.foods == [0, 3]
    assert json.loads(tables.as_text(agent)) == GOOD


BAD_FILES = {
    "empty": (b"", "line 1 is not JSON"),
    "cut short": (changed()[:-9], "line 1 is not JSON"),
    "binary": (b"\x89PNG\xff\xfe", "it is not JSON"),
    "nested": (b"[" * 200_000, "not JSON"),
    "a list": (b"[1]", "not a table made by train"),
    "scores": (b'{"version": 1, "scores": {}}', "not a table made by train"),
    "newer": (changed(version=2, table=None), "version 2.*Update the course"),
    "odd version": (changed(version="one"), '"version"'),
    "no table": (changed(table=[]), '"table"'),
    "odd foods": (changed(foods=["many"]), '"foods"'),
    "unknown word": (changed(table={ROW + "s": [0] * 4}), "row 'open open neck"),
    "few words": (changed(table={"open": [0] * 4}), "row 'open'"),
    "few values": (changed(table={ROW: [0] * 3}), "row"),
    "not a number": (changed(table={ROW: [float("nan")] * 4}), "row"),
    "vast number": (changed(table={ROW: [10**400] * 4}), "damaged"),
}


@pytest.mark.parametrize("case", BAD_FILES)
def test_a_bad_file_gets_one_line_and_is_left_alone(path, case):
    content, message = BAD_FILES[case]
    path.write_bytes(content)
    with pytest.raises(PlayerError, match=message) as caught:
        tables.load(path)
    assert str(path) in str(caught.value) and "\n" not in str(caught.value)
    assert path.read_bytes() == content


def test_a_missing_or_vast_file_is_refused(path):
    with pytest.raises(PlayerError, match="Cannot read"):
        tables.load(path)
    path.touch()
    os.truncate(path, 20_000_001)
    with pytest.raises(PlayerError, match="over 20 MB"):
        tables.load(path)


@pytest.mark.parametrize("trouble", [OSError, KeyboardInterrupt])
def test_a_save_that_fails_leaves_the_old_table_whole(path, monkeypatch, trouble):
    def fail(descriptor):
        raise trouble

    path.write_bytes(changed())
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(trouble):
        tables.save(trained(5), path)
    assert path.read_bytes() == changed()
    assert list(path.parent.iterdir()) == [path]


def test_other_features_are_not_saved_as_a_table_that_cannot_be_read(path):
    with pytest.raises(ValueError, match="usual features"):
        tables.save(trained(1, Agent(look=lambda board: board.head)), path)
    assert not path.exists()
