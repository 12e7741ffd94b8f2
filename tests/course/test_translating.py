"""How catalogues, pages and links are made, whatever the language."""

import pytest
from babel.messages import Catalog

from snake_course import messages
from snake_course.authoring.translating import catalogues
from snake_course.authoring.translating.fidelity import differences
from snake_course.authoring.translating.links import relink
from snake_course.authoring.translating.markdown import passages_of, translate_markdown
from snake_course.commands import cli
from snake_course.errors import CourseError
from snake_course.messages import _, in_english, joined, speaking
from snake_course.paths import course_root

PAGE = """\
# A title

One paragraph
on two lines.

- An item that
  goes on
- `code_alone`

| Key | 12 |
|---|---|
| this \\| that | Key |

```sh
python course.py play  # play it
```

```python
name = "# no comment"  # a comment
```

<details><summary>Answer</summary>
"""
TRANSLATED = """\
# ⟦A title⟧

⟦One paragraph on two lines.⟧

- ⟦An item that goes on⟧
- `code_alone`

| ⟦Key⟧ | 12 |
|---|---|
| ⟦this \\| that⟧ | ⟦Key⟧ |

```sh
python course.py play  # ⟦play it⟧
```

```python
name = "# no comment"  # ⟦a comment⟧
```

⟦<details><summary>Answer</summary>⟧
"""
HEADER = r"""msgid ""
msgstr ""
"Language: fr_FR\n"
"Content-Type: text/plain; charset=utf-8\n"
"""


def test_only_the_prose_of_a_page_is_translated(marked_language):
    assert translate_markdown(PAGE) == TRANSLATED
    assert len(list(passages_of(PAGE))) == TRANSLATED.count("⟦")


def test_with_no_translation_a_page_stays_as_it_is():
    assert translate_markdown(PAGE) == PAGE


@pytest.mark.parametrize(
    "page, link, wanted",
    [
        ("README.md", "docs/setup.md", "docs/zh/setup.md"),
        ("README.md", "README.zh.md", "README.md"),
        ("docs/setup.md", "figures.md#marking", "../figures.md#marking"),
        ("docs/setup.md", "../README.md", "../../README.zh.md"),
        ("docs/setup.md", "#with-uv", "#with-uv"),
        ("docs/setup.md", "https://www.python.org/", "https://www.python.org/"),
        ("notebooks/00_start.ipynb", "01_window.ipynb", "01_window.ipynb"),
        ("notebooks/00_start.ipynb", "../final/main.py", "../../final/main.py"),
    ],
)
def test_links_lead_to_the_same_language(marked_language, page, link, wanted):
    assert relink(f"[a]({link})", course_root() / page) == f"[a]({wanted})"


@pytest.mark.parametrize(
    "english, theirs, kind",
    [
        ("No step {name!r}.", "没有{name}。", "placeholders"),
        ("Lesson %(lesson)s", "第 %(课)s 课", "placeholders"),
        ("Call `draw()`.", "调用 `draw（）`。", "code"),
        ("Give --lesson.", "请加上 --课。", "flags"),
        ("See [it](a.md).", "见[这里](b.md)。", "links"),
        ("It takes 135 frames.", "需要 153 帧。", "numbers"),
        ("**Predict.** Where?", "**猜一猜。**在哪里？", "markup"),
    ],
)
def test_a_translation_that_departs_is_found(english, theirs, kind):
    [difference] = differences(english, theirs)
    assert kind in difference


def english_of(*texts):
    template = Catalog()
    for text in texts:
        template.add(text, locations=[("README.md", 0)])
    return {"README": template}


@pytest.fixture
def french(tmp_path, monkeypatch):
    """A further language, as an editor on Windows saves it."""
    monkeypatch.setattr(messages, "CATALOGUES", tmp_path / "locale")
    (tmp_path / "fr").mkdir()
    entry = '\nmsgid "The snake grows by one."\nmsgstr "Le serpent grandit."\n'
    (tmp_path / "fr" / "old.po").write_text(HEADER + entry, "utf-8-sig", newline="\r\n")
    catalogues.refresh_catalogues(
        tmp_path / "fr", english_of("The snake grows by one.")
    )
    yield tmp_path / "fr"
    messages.reread_catalogues()


def test_a_further_language_needs_only_a_catalogue(french, capsys):
    assert cli.main(["--lang", "fr", "--help"]) == 0
    assert "--lang en|fr" in capsys.readouterr().out
    assert _("The snake grows by one.") == "Le serpent grandit."
    assert [path.name for path in french.iterdir()] == ["README.po"]


def test_a_changed_passage_is_listed_and_shows_in_english(french):
    english = english_of("The snake grows by two.")
    catalogues.refresh_catalogues(french, english)
    assert list(catalogues.untranslated(french, english)) == [
        "fr/README.po: 'The snake grows by two.'"
    ]
    with speaking("fr"):
        assert _("The snake grows by two.") == "The snake grows by two."
    assert "Le serpent grandit." in (french / "README.po").read_text("utf-8")


def test_a_catalogue_in_another_encoding_is_named(french):
    (french / "README.po").write_text(HEADER + 'msgid "a"\nmsgstr "é"\n', "cp1252")
    with pytest.raises(CourseError, match="README.po is no .po file in UTF-8"):
        catalogues.read_language(french)


def test_a_message_keeps_its_english(marked_language):
    inner = _("Step {name}").format(name="3.4")
    whole = joined([_("See {step}.").format(step=inner), _("Then check.")])
    assert whole == "⟦See ⟦Step 3.4⟧.⟧ ⟦Then check.⟧"
    assert in_english(whole) == "See Step 3.4. Then check."


def test_no_space_follows_a_full_width_stop():
    assert joined(["蛇死了。", "Again.", "再试。"]) == "蛇死了。Again. 再试。"
