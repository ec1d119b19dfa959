"""Independent random streams from one secret seed."""

import hashlib
import json
from random import Random


def stream(seed: str, *names: str) -> Random:
    """The stream of this purpose alone: no other draw, in any order or process, affects it."""
    digest = hashlib.sha256(json.dumps([seed, *names]).encode()).digest()
    return Random(int.from_bytes(digest))
