"""`train`, as a learner uses it. The exam is cut down to three games."""

import json

import pytest
from PIL import Image

from pysnake.autopilot import qlearning, tables
from pysnake.autopilot.learned import OUR_TABLE, your_table
from snake_course.authoring import learning, training
from snake_course.authoring.benchmarks import learning as benchmark
from snake_course.commands import cli

pytest.importorskip("matplotlib")


@pytest.fixture(autouse=True)
def work(tmp_path, monkeypatch):
    monkeypatch.setenv("SNAKE_COURSE_WORK", str(tmp_path / "my_work"))
    monkeypatch.setattr(training, "EXAM_SEEDS", range(3))
    return tmp_path / "my_work"


def stop_after(games, trouble, monkeypatch):
    practise = qlearning.Agent.practise

    def until_trouble(agent, chance):
        if len(agent.foods) == games:
            raise trouble
        practise(agent, chance)

    monkeypatch.setattr(qlearning.Agent, "practise", until_trouble)


def test_training_saves_a_table_and_a_curve_and_carries_on_next_time(work, capsys):
    assert cli.main(["train", "--games", "30"]) == 0
    assert "30/30" in capsys.readouterr().out
    assert cli.main(["train", "--games", "20"]) == 0
    assert "Carrying on from 30 games" in capsys.readouterr().out
    assert tables.load(your_table()).foods == tables.load(OUR_TABLE).foods[:50]
    with Image.open(work / "learned_curve.png") as curve:
        assert curve.size == (880, 440)


def test_no_games_examines_a_table_and_writes_nothing(work, capsys):
    agent = tables.load(OUR_TABLE)
    mean = sum(qlearning.foods_eaten(agent.choose, seed) for seed in range(3)) / 3
    assert cli.main(["train", "--games", "0", "--table", str(OUR_TABLE)]) == 0
    assert f"3 new games: a mean of {mean:.1f} foods" in capsys.readouterr().out
    assert not work.exists() and not your_table().exists()


def test_ctrl_c_keeps_the_table_and_the_curve(work, monkeypatch, capsys):
    stop_after(17, KeyboardInterrupt, monkeypatch)
    assert cli.main(["train"]) == 130
    assert "again to carry on" in capsys.readouterr().out
    assert len(tables.load(your_table()).foods) == 17
    assert (work / "learned_curve.png").exists()


def test_a_crash_costs_only_the_games_since_the_last_save(monkeypatch):
    monkeypatch.setattr(training, "SAVE_EVERY", 10)
    stop_after(27, MemoryError, monkeypatch)
    with pytest.raises(MemoryError):
        cli.main(["train"])
    assert len(tables.load(your_table()).foods) == 20


@pytest.mark.parametrize(
    "content", ['{"format": "pysn', '{"format": "pysnake Q-table", "version": 2}', "{}"]
)
def test_a_file_that_cannot_be_read_is_never_overwritten(content, capsys):
    your_table().write_text(content, encoding="utf-8")
    assert cli.main(["train", "--games", "1"]) == 2
    [message] = capsys.readouterr().err.splitlines()
    assert str(your_table()) in message
    assert your_table().read_text(encoding="utf-8") == content


@pytest.mark.parametrize(
    "flags, message",
    [
        ("--games -1", "from 0 to 100000"),
        ("--games 100001", "from 0 to 100000"),
        ("--games 0", "Cannot read"),
        ("--table bot.py", "must end in .json"),
        ("--games 1 --table bot.py/table.json", "Cannot save"),
    ],
)
def test_wrong_use_gets_one_line(flags, message, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bot.py").touch()
    assert cli.main(["train", *flags.split()]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert message in line


def test_the_running_mean_forgets_old_games():
    means = learning.running_mean([0] * 100 + [10] * 100)
    assert (means[0], means[99], means[149], means[199]) == (0, 0, 5, 10)


def test_the_benchmark_reports_each_training(monkeypatch, capsys):
    monkeypatch.setattr(qlearning, "PRACTICE_GAMES", 10)
    monkeypatch.setattr(benchmark, "EXAM_SEEDS", range(2))
    assert cli.main(["bench", "learning", "--json"]) == 0
    runs = json.loads(capsys.readouterr().out)["runs"]
    assert [(run["seed"], run["games"]) for run in runs] == [(s, 2) for s in range(5)]
    assert all(run["mean_foods"] < 30 for run in runs)  # Ten games teach little.
