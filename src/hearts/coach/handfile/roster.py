"""Who a file speaks of, by number, compass point or name."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from hearts.coach.handfile.card_lines import label_of
from hearts.coach.handfile.record import NAME_LIMIT
from hearts.coach.handfile.transcript import Name, Said, Transcript
from hearts.coach.handfile.words import plain, split

COMPASS = ("south", "west", "north", "east")
ME = ""

_POINTS = {spelling: point for point in COMPASS for spelling in (point, point[0])}
_SELF = {ME, "me", "my", "i", "mine", "myself", "my own", "you", "your", "yours", "own", "hero"}
_PLACE = re.compile(r"(?:(?:in|at|as) )?(?:(?:seat|player) )?(?:([0-9]{1,4})(?: .*)?|(\w+)(?: seat)?)")


@dataclass(frozen=True)
class Roster:
    """Labels that mean one seat share a key: a number, a compass point, `ME`, or a name with no place."""

    names: dict[str, str]
    """By key."""
    mentions: dict[str, Said]
    """Where each key first appears, in that order."""

    def key(self, label: str) -> str:
        typed, text = re.sub("""[,;"']""", " ", label).casefold().split(), _simplified(label)
        if not "".join(typed).isdecimal():
            exact = [key for key, name in self.names.items() if name.casefold().split() == typed]
            alike = [key for key, name in self.names.items() if text and _simplified(name) == text]
            if len(found := exact or alike) == 1:
                return found[0]
        return ME if text in _SELF else _place(text) or text

    def mentioning(self, *labels: Said) -> "Roster":
        mentions = dict(self.mentions)
        for said in labels:
            mentions.setdefault(self.key(said.value), said)
        return Roster(self.names, mentions)

    def knows(self, label: str) -> bool:
        key = self.key(label)
        return key in self.names or key in (ME, *COMPASS, *"01234")

    @property
    def numbers(self) -> list[str]:
        return [key for key in self.mentions if key.isdecimal()]

    @property
    def points(self) -> list[str]:
        return [key for key in self.mentions if key in COMPASS]

    @property
    def yours(self) -> list[str]:
        """The keys of those with a name such as `You` or `Sam (me)`."""
        return [key for key, name in self.names.items() if name.lower().split("(")[-1].rstrip(")") in _SELF]


def roster_of(transcript: Transcript) -> Roster:
    labels = [Said(each.line, each.label) for each in transcript.holdings]
    labels += [Said(trick.line, player) for trick in transcript.tricks for player in trick.players]
    roster = named(transcript.names or list(_names_in_passing(transcript))).mentioning(*labels)
    if "Players" in transcript.terms and not roster.names:
        return named(_listed_players(transcript.terms["Players"], roster)).mentioning(*labels)
    return roster


def named(names: Sequence[Name]) -> Roster:
    found: dict[str, Name] = {}
    for name in names:
        earlier = found.setdefault(_place(name.place) or name.place, name)
        if earlier.name.casefold() != name.name.casefold():
            raise name.line.repeats(f"Name {name.place}", earlier.line)
    return Roster(
        {key: name.name for key, name in found.items() if name.name},
        {key: Said(name.line, name.place) for key, name in found.items()},
    )


def _simplified(label: str) -> str:
    return label_of(split(plain(label)))


def _place(label: str) -> str | None:
    found = _PLACE.fullmatch(label.casefold())
    return found and (str(int(found[1])) if found[1] else _POINTS.get(found[2]))


def _names_in_passing(transcript: Transcript) -> Iterator[Name]:
    """Wherever a name stands beside a place: `West: Ann`, `Deal West (Ann)`, `Players: Ann (West), …`."""
    yield from transcript.sitters()
    for each in transcript.holdings:
        place, name = (each.label, each.alias) if _place(each.label) else (each.alias, each.label.title())
        if _place(place) and not _place(name) and name.istitle():
            yield Name(each.line, place, name[:NAME_LIMIT])
    if players := transcript.terms.get("Players"):
        found = [
            Name(players.line, place[0], " ".join(name)[:NAME_LIMIT])
            for words in (split(entry.replace(":", " ")) for entry in _entries(players))
            for place, name in ((words[:1], words[1:]), (words[-1:], words[:-1]))
            if name and _place(place[0])
        ]
        yield from found if len(found) == 4 else ()


def _entries(players: Said) -> list[str]:
    parts = (part.strip(' ."') for part in re.split(r"[,;/|&]| and | - ", players.value))
    entries = [part for part in parts if part]
    return entries if len(entries) > 1 else players.value.split()


def _listed_players(players: Said, roster: Roster) -> list[Name]:
    """Four names go with the file's places in turn, or else round the table."""
    entries, places = _entries(players), roster.points or list(COMPASS)
    if roster.numbers:
        places = list("0123" if "0" in roster.numbers else "1234")
    if len(entries) != 4 or len(places) != 4:
        return []
    return [Name(players.line, place, name[:NAME_LIMIT]) for place, name in zip(places, entries, strict=True)]
