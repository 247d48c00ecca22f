"""The stylesheets keep to one list of breakpoints, one order of layers and one palette."""

import re
from pathlib import Path

import pytest

import hearts.web

FOLDER = Path(hearts.web.__file__).parent / "static/css"
SHEETS = {file.stem: " ".join(file.read_text("utf-8").split()) for file in sorted(FOLDER.glob("*.css"))}
BREAKPOINTS = dict(re.findall(r"@custom-media --([\w-]+) (.*?);", SHEETS.pop("breakpoints")))

COLOUR = re.compile(r"#[0-9a-f]{3,8}\b|\b(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|color)\(", re.IGNORECASE)
# The properties in which any other word would be a colour's name.
PAINTED = re.compile(
    r"color|fill|stroke|(?:box|text)-shadow|[\w-]+-color|background|outline|border(?:-[a-z]+)?"
)
KEYWORDS = {
    *("none", "inherit", "transparent", "currentcolor", "solid", "dashed", "collapse", "inset"),
    *("center", "left", "top", "cover", "contain", "no-repeat"),
    *("at", "to", "circle", "closest-side", "in", "srgb"),
}

each_sheet = pytest.mark.parametrize("sheet", SHEETS)


def code(sheet):
    return re.sub(r"/\*.*?\*/", "", SHEETS[sheet])


def declarations(sheet):
    return re.findall(r"(?<=[{;]) *([\w-]+): ([^{};]*);", code(sheet))


def outermost(sheet):
    """What stands before each block that no other block holds."""
    text, blocks = code(sheet), 1
    while blocks:
        text, blocks = re.subn(r"\{[^{}]*\}", ";", text)
    return [statement.strip() for statement in text.split(";")[:-1]]


def spelt_out(name):
    return f"not {BREAKPOINTS[name.removeprefix('not ')]}" if name.startswith("not ") else BREAKPOINTS[name]


@each_sheet
def test_each_media_query_is_a_named_breakpoint(sheet):
    for names, condition in re.findall(r"@media (?:/\* (.*?) \*/ )?(.*?) \{", SHEETS[sheet]):
        assert names, f"Take {condition} from breakpoints.css, and name it"
        assert condition == ", ".join(map(spelt_out, names.split(", ")))


def test_each_breakpoint_is_used():
    used = re.findall(r"@media /\* (.*?) \*/", " ".join(SHEETS.values()))
    assert {name.removeprefix("not ") for names in used for name in names.split(", ")} == set(BREAKPOINTS)


def test_the_order_names_each_layer_once():
    order = outermost("tokens")[0].removeprefix("@layer ").split(", ")
    assert sorted(order) == sorted([*SHEETS, "overrides"])


@each_sheet
def test_each_sheet_is_its_own_layer(sheet):
    """A rule outside the layers would beat them all, and `!important` reverses their order."""
    blocks = outermost(sheet)[1:] if sheet == "tokens" else outermost(sheet)
    assert blocks == [f"@layer {sheet}"] + ["@layer overrides"] * (sheet == "base")
    assert "!important" not in code(sheet)


@pytest.mark.parametrize("sheet", [sheet for sheet in SHEETS if sheet != "tokens"])
def test_each_colour_comes_from_the_palette(sheet):
    assert declarations(sheet)
    for name, value in declarations(sheet):
        assert not COLOUR.search(value), f"{name}: {value}"
        if PAINTED.fullmatch(name):
            words = re.findall(r"(?<![\w-])[a-z][a-z-]*(?![\w(-])", re.sub(r"url\(.*?\)", "", value.lower()))
            assert set(words) <= KEYWORDS, f"{name}: {value}"


def test_each_token_is_used():
    tokens = {name for name, _ in declarations("tokens") if name.startswith("--")}
    assert tokens - set(re.findall(r"var\((--[\w-]+)", " ".join(SHEETS.values()))) == set()
