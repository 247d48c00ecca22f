"""`hearts`, with deals and bots that are the same in every run."""

import random
from functools import partial

from hearts.cli import main
from hearts.live import services
from hearts.store import opening

SECRET = "a test's secret"

if __name__ == "__main__":
    opening.open_database = partial(opening.open_database, secret=SECRET)
    services.Services = partial(services.Services, shuffler=random.Random(1))
    main()
