"""Many hands at once on the compiled engine, for training. It needs no PettingZoo."""

from hearts.batch.hands import Batch, Step

__all__ = ["Batch", "Step"]
