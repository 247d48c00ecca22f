from dataclasses import replace

from hearts.store import log


def restarted(game, rows):
    """The game as a new server would have it: its terms and people, and the text of its log."""
    twin = replace(game, log=[], _latest={})
    for row in rows:
        twin.log += [()] * (row["position"] == 0)
        twin.log[-1] += log.decode(row["entries"])
    return twin
