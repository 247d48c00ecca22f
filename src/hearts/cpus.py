"""How many workers are worth starting."""

import os

MOST_PROCESSES = 61
"""Windows refuses a larger process pool."""


def usable_cpus() -> int:
    """The cores that this process may use, which in a container are fewer than the machine has."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def pool_size(wanted: int | None = None) -> int:
    """The workers for a process pool: as many as wanted, or else one a usable core."""
    return min(wanted or usable_cpus(), MOST_PROCESSES)
