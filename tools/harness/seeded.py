"""`hearts`, with the same deals and bots' choices in every run: `python -m tools.harness.seeded serve`."""

import os
import random
from functools import partial
from pathlib import Path
from unittest.mock import patch

from hearts import cli
from hearts.features import identity
from hearts.i18n import catalogues
from hearts.live import services
from hearts.store import opening

SECRET = "a test's secret"
LONGEST_FIRST_NAME = "Dappled Dormouse"


def main() -> None:
    patch.object(opening, "open_database", partial(opening.open_database, secret=SECRET)).start()
    patch.object(services, "Services", partial(services.Services, shuffler=random.Random(1))).start()
    if extra := os.environ.get("EXTRA_CATALOGUE"):
        catalogues.FILES[Path(extra).stem] = Path(extra)
        # The pseudo-language leaves little room, so a random name would make the layout tests flaky.
        patch.object(identity, "first_name", lambda _: LONGEST_FIRST_NAME).start()
    cli.main()


if __name__ == "__main__":
    main()
