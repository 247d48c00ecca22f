"""Every catalogue is whole and true to the source, and the check that says so finds each kind of fault."""

import pytest
from babel.messages import Catalog

from hearts.i18n import catalogues
from tools import translate

POINTS = ("A point", "{count} points")


@pytest.mark.parametrize("code", catalogues.FILES)
def test_a_catalogue_has_no_faults(code):
    faults = list(translate.faults(catalogues.read(catalogues.FILES[code])))
    assert not faults, "\n".join(["Run scripts/translate, and mend what it lists.", *faults])


def holding(english, translated=None, path="page.html", **options):
    catalogue = Catalog("de")
    catalogue.add(english, translated, [(path, None)], **options)
    return catalogue


def kinds_of_fault(catalogue, source):
    return [line.partition(":")[0] for line in translate.faults(catalogue, source)]


@pytest.mark.parametrize(
    ("english", "translated", "fault"),
    [
        ("{name} leads {card}.", "{card} kommt von {name}.", None),
        ("<b>You</b> and <i>I</i>", "<i>Ich</i> und <b>du</b>", None),
        (POINTS, ("{count} Punkt", "{count} Punkte"), None),
        ("Hint", "", "missing"),
        (POINTS, ("Ein Punkt", ""), "missing"),
        (POINTS, ("Ein Punkt", "{count} Punkte", "{count} Punkten"), "has the wrong number of forms"),
        (POINTS, ("Ein Punkt", "Punkte"), "placeholders differ"),
        ("{name} leads.", "{Name} spielt aus.", "placeholders differ"),
        ("{name} leads.", "{name} spielt {card} aus.", "placeholders differ"),
        ("%(name)s leads.", "%(name) spielt aus.", "placeholders differ"),
        ("{name} leads.", "{name} spielt aus.}", "markup differs"),
        ("<b>You</b> lead.", "<b>Du spielst aus.", "markup differs"),
        ("<b>You</b> lead.", "</b>Du<b> spielst aus.", "markup differs"),
        ("[You] lead.", "]Du[ spielst aus.", "markup differs"),
        ('<a href="/help">Help</a>', '<a href="/hilfe">Hilfe</a>', "markup differs"),
        ("Tap Undo", 'Tippe auf "Zurück"', "markup differs"),
        ("Half", "50 %", "markup differs"),
    ],
)
def test_a_translation_is_held_to_its_source(english, translated, fault):
    assert kinds_of_fault(holding(english, translated), holding(english)) == ([fault] if fault else [])


@pytest.mark.parametrize(
    ("catalogue", "faults"),
    [
        (Catalog("de"), ["missing"]),
        (holding("Hint", "Tipp", flags=["fuzzy"]), ["missing"]),
        (holding("Tip", "Tipp"), ["missing", "no longer in the source"]),
        (holding("Hint", "Tipp", context="button"), ["no longer in the source", "missing"]),
        (holding("Hint", "Tipp", "page.js"), ["has moved"]),
    ],
)
def test_a_catalogue_holds_just_the_messages_of_the_source(catalogue, faults):
    assert kinds_of_fault(catalogue, holding("Hint")) == faults


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Stands in for the catalogues, beside a source of one message."""
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    monkeypatch.setattr(translate, "in_source", lambda: holding(POINTS, path="page.js"))
    return tmp_path


def test_a_new_language_is_one_file_with_its_own_plurals(folder, monkeypatch):
    assert translate.update("pl") == ["pl.po: missing: 'A point'"]
    path = folder / "pl.po"
    text = path.read_text(encoding="utf-8")
    assert "@" not in text
    for index, form in enumerate(["Punkt", "{count} punkty", "{count} punktów"]):
        text = text.replace(f'msgstr[{index}] ""', f'msgstr[{index}] "{form}"')
    text = f"# A translator's note\n{text}"
    # As Notepad saves it.
    path.write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert (translate.update("pl"), path.read_text(encoding="utf-8")) == ([], text)

    monkeypatch.setitem(catalogues.FILES, "pl", path)
    assert catalogues.language("pl").translations.ngettext(*POINTS, 5) == "{count} punktów"
    assert "punktów" in catalogues.script("pl").decode()


@pytest.mark.parametrize("code", ["en", "xx", "pt_BR", "es-MX", "DE", "german", ""])
def test_only_a_language_gets_a_catalogue(folder, code):
    (complaint,) = translate.update(code)
    assert ("can't have a catalogue" in complaint, list(folder.iterdir())) == (True, [])
