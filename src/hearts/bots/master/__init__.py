"""Master: a self-play network, and a search over imagined deals. Only the names below are public."""

from hearts.bots.master.appraisal import Option, appraise
from hearts.bots.master.player import Master, warm_up
from hearts.bots.master.weights import WeightsError

__all__ = ["Master", "Option", "WeightsError", "appraise", "warm_up"]
