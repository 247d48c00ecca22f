"""The time, and the day that it falls on where the server is."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime, timedelta, tzinfo


@dataclass(frozen=True)
class Clock:
    zone: tzinfo | None = None
    """None is the machine's own time zone."""
    now: Callable[[], float] = time.time

    def today(self) -> date:
        return datetime.fromtimestamp(self.now(), self.zone).date()

    def seconds_to_midnight(self) -> int:
        midnight = datetime.combine(self.today() + timedelta(days=1), datetime.min.time(), self.zone)
        # Timestamps, since subtracting two datetimes in one zone ignores a daylight-saving change.
        return max(0, int(midnight.timestamp() - self.now()))
