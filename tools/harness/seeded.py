"""`hearts`, with deals and bots that are the same in every run."""

import os
import random
from functools import partial
from pathlib import Path

from hearts.cli import main
from hearts.features import identity
from hearts.i18n import catalogues
from hearts.live import services
from hearts.store import opening

SECRET = "a test's secret"
LONGEST_FIRST_NAME = "Dappled Dormouse"

if __name__ == "__main__":
    opening.open_database = partial(opening.open_database, secret=SECRET)
    services.Services = partial(services.Services, shuffler=random.Random(1))
    if extra := os.environ.get("EXTRA_CATALOGUE"):
        catalogues.FILES[Path(extra).stem] = Path(extra)
        # Stretched text leaves little room, so whether it fits mustn't hang on a random name.
        identity.first_name = lambda _: LONGEST_FIRST_NAME
    main()
