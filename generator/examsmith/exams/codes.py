"""Paper codes that survive handwriting and spreadsheets, and reveal nothing.

They have no vowels, so they spell no word, month or exponent, and start with two letters, so they
are never a number. The last character catches any one slip and any two characters exchanged.
"""

import re
from random import Random

_LETTERS = "CDFHJKLMNPRTWXY"
_ALPHABET = _LETTERS + "3479"  # Its size is prime, which the check character relies on.
LENGTH = 6


def new_code(stream: Random) -> str:
    body = "".join(stream.choices(_LETTERS, k=2) + stream.choices(_ALPHABET, k=LENGTH - 3))
    return body + _check_character(body)


def normalise(text: str) -> str:
    """
    >>> normalise(" kx7-m4d ")
    'KX7M4D'
    """
    return re.sub(r"[\W_]", "", text).upper()


def is_valid(text: str) -> bool:
    code = normalise(text)
    is_well_formed = len(code) == LENGTH and all(character in _ALPHABET for character in code)
    return is_well_formed and code[-1] == _check_character(code[:-1])


def _check_character(body: str) -> str:
    total = sum(weight * _ALPHABET.index(character) for weight, character in enumerate(body, 1))
    return _ALPHABET[total % len(_ALPHABET)]
