"""What the service worker says when Python can't answer. The build words these ahead of time."""

from hearts.i18n import msg

TROUBLES = {
    "full": msg("This device has no room left for the game to save. Free some space, and try again."),
    "refused": msg(
        "This browser won't let the game save. Allow this site to store data, or leave private browsing."
    ),
    "download": msg("The download didn't finish. Check your connection, and try again."),
    "failed": msg("The game couldn't start in this browser. Update it, or close some tabs, and try again."),
    "damaged": msg(
        "The games saved in this browser are damaged. "
        "Clearing this site's data starts afresh, with a new profile."
    ),
    "newer": msg(
        "The games saved in this browser are from a newer version. "
        "They will open once this site has it again."
    ),
}
