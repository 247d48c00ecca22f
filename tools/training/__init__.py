"""Makes Master's weights by self-play: `python -m tools.training`."""

import os

# Training has a thread on each core already, and NumPy's own threads would only fight with them.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
