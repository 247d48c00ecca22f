"""Randomness that depends on the view alone, so that no answer depends on earlier questions."""

import hashlib
import json
import random

from hearts.rules import View


def view_random(view: View, seed: int) -> random.Random:
    digest = hashlib.blake2b(json.dumps([seed, view.fingerprint()]).encode(), digest_size=8).digest()
    return random.Random(int.from_bytes(digest))
