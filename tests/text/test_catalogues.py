import ast
import re
import string
from pathlib import Path

import polib
import pytest

import omino
from omino.text import Catalogue, Message, catalogue, languages, preferred_language

SOURCE = Path(omino.__file__).parent
ROOT = SOURCE.parents[1]
ENGLISH = catalogue("en").entries
AREAS = {key.partition(".")[0] for key in ENGLISH}


def fields(forms):
    return {name for form in forms for _, name, _, _ in string.Formatter().parse(form) if name}


def literals():
    """Every string in the source; an f-string as a pattern."""
    loader = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "static").glob("*js"))
    yield from (key for key in ENGLISH if key.startswith("loading.") and key[8:] in loader)
    for path in [*SOURCE.rglob("*.py"), *(ROOT / "tools").glob("*.py")]:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                yield node.value
            elif isinstance(node, ast.JoinedStr):
                parts = (
                    re.escape(p.value) if isinstance(p, ast.Constant) else ".+" for p in node.values
                )
                if re.match(r"[a-z]+\\\.", pattern := "".join(parts)):
                    yield re.compile(pattern)


@pytest.mark.parametrize("language", languages())
def test_every_language_is_complete(language):
    entries = catalogue(language).entries
    plurals = int(re.search(r"nplurals=(\d)", entries[""][0])[1])
    assert entries.keys() == ENGLISH.keys()
    for key, forms in entries.items():
        assert all(forms), key
        assert len(forms) == (plurals if len(ENGLISH[key]) > 1 else 1), key
        assert fields(forms) == fields(ENGLISH[key]), key


@pytest.mark.parametrize("language", languages())
def test_a_translators_tool_reads_the_same_text(language):
    read = {
        entry.msgid: list(entry.msgstr_plural.values()) or [entry.msgstr]
        for entry in polib.pofile(
            str(SOURCE / "text" / f"{language}.po"), check_for_duplicates=True
        )
    }
    assert read == {key: forms for key, forms in catalogue(language).entries.items() if key}


def test_the_source_and_the_catalogue_have_the_same_keys():
    found = set(literals())
    patterns = [each for each in found if isinstance(each, re.Pattern)]
    keys = {s for s in found if isinstance(s, str) and re.fullmatch(r"[a-z]+\.[\w.]*\w", s)}
    files = {key for key in keys if re.search(r"\.(json|js|html|css|py|zip|zz|svg|png|txt)$", key)}
    assert {key for key in keys - files if key.partition(".")[0] in AREAS} - ENGLISH.keys() == set()
    unused = ENGLISH.keys() - found - {""}
    assert {key for key in unused if not any(p.fullmatch(key) for p in patterns)} == set()


@pytest.mark.parametrize(
    ("n", "words"),
    [
        (1, "1 способ "),
        (2, "2 способа"),
        (5, "5 способов"),
        (11, "11 способов"),
        (21, "21 способ "),
        (2339, "2\xa0339 способов"),
    ],
)
def test_russian_plurals_and_numbers(n, words):
    assert words in catalogue("ru")("coach.ways", n=n)


@pytest.mark.parametrize(
    "other_words",
    [
        pytest.param(r"\bзада(ч|ни)|\bпазл", id="a puzzle is головоломка"),
        pytest.param(r"\b(на|по)кр[ыо][твлеюй]", id="to cover is закрыть"),
        pytest.param(
            r"\b(нов|стар|эт|сам|ваш)(ая|ой|ую|ый|от|а|у)? Omino"
            r"|(?<!версия )\bOmino( уже| не)? \w+(л|ла|лся|лась|ен|ена|ан|ана)\b(?<!нужен)",
            id="Omino is neuter",
        ),
        pytest.param(r"\bя( не)? \w+ла?\b", id="the game is no he or she"),
    ],
)
def test_russian_has_one_word_for_each_thing(other_words):
    entries = catalogue("ru").entries
    assert [key for key in entries if re.search(other_words, " ".join(entries[key]), re.I)] == []


def test_numbers_are_exact_however_large():
    assert catalogue("en").number(2**64) == "18,446,744,073,709,551,616"
    assert (catalogue("en").number(1.5), catalogue("ru").number(1.5)) == ("1.5", "1,5")


def test_values_stay_text_and_messages_nest():
    t = catalogue("en")
    assert t("coach.dead_end", why="{why} <b>") == "Dead end. {why} <b>"
    assert t(Message("coach.dead_end", why=Message("play.solved"))) == "Dead end. Solved"


def test_a_missing_translation_falls_back_to_english():
    assert Catalogue("xx", {"": ENGLISH[""]})("panel.hint") == "Hint"


@pytest.mark.parametrize(
    ("tags", "language"),
    [(["ru-RU"], "ru"), (["uk", "RU", "en"], "ru"), (["de"], "en"), ([], "en")],
)
def test_the_browsers_first_known_language_is_chosen(tags, language):
    assert preferred_language(tags) == language
