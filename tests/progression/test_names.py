import pytest

from hearts.progression.names import InvalidNameError, clean_name


@pytest.mark.parametrize(
    "name", ["Zoë", "👩‍👩‍👧‍👦", "مريم", "<script>alert(1)</script>", "O'Neil & Co", "x" * 32]
)
def test_a_name_stays_as_typed(name):
    assert clean_name(f"\u00a0 {name}\t\n") == name


def test_a_name_is_one_line():
    assert clean_name("Ada\r\nByron") == "Ada Byron"


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("", "visible"),
        ("  ", "visible"),
        ("\u200b\u202e", "visible"),
        ("x" * 33, "32"),
        ("a\0", "control"),
        ("\ud83d", "control"),
    ],
    ids=ascii,
)
def test_bad_names(name, cause):
    with pytest.raises(InvalidNameError, match=cause):
        clean_name(name)
