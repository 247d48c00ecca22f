"""How many workers are worth starting."""

import loky  # type: ignore[import-untyped]

MOST_PROCESSES = 61
"""Windows refuses a larger process pool."""


def usable_cpus() -> int:
    """The cores that this process may use, given its affinity and its container's CPU quota."""
    return int(loky.cpu_count())


def pool_size(wanted: int | None = None) -> int:
    """The workers for a process pool: as many as wanted, or else one for each usable core."""
    return min(wanted or usable_cpus(), MOST_PROCESSES)
