"""How unlikely each choice is, from what stands around it. `make weights` fits weights.json to the tests' posts."""

from functools import cache, lru_cache
from math import exp, log1p
from pathlib import Path

import msgspec

from postkit.orders.readings import Marks

PATH = Path(__file__).with_suffix(".json")
SIDES = ("by", "is", "after", "before", "then", "in", "since", "with")
"""The choice's own facts; the marks of its words, of those that it is after and before, and of the next ones;
the bracket; the small words since the last name; and the stretch so far."""

type Setting = tuple[Marks, ...]
"""The marks on each side."""


@cache
def weights() -> dict[str, dict[str, dict[str, int]]]:
    """In tenths, by choice, side and mark. A verb may have its own, under `verb: choice`, which are added."""
    return msgspec.json.decode(PATH.read_bytes(), type=dict[str, dict[str, dict[str, int]]])


@lru_cache(maxsize=1 << 14)
def _sum(choice: str, verb: str, side: str, marks: Marks) -> int:
    tables = (weights().get(heading, {}).get(side, {}) for heading in (choice, f"{verb}: {choice}"))
    return sum(table.get(mark, 0) for table in tables for mark in marks)


@lru_cache(maxsize=1 << 14)
def cost(choice: str, verb: str, setting: Setting) -> float:
    """Never below nothing, so that the cheapest reading can be followed first."""
    tenths = sum(_sum(choice, verb, side, marks) for side, marks in zip(SIDES, setting, strict=True))
    return log1p(exp(tenths / 10))
