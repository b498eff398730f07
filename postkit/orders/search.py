"""The few best readings of a bracket.

A reading goes left to right, and forks wherever a word could be two things, or another stretch could begin.
The cheapest is always followed first.
"""

from collections import Counter
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from typing import Any

from msgspec import Struct

from postkit.orders import own_words, steps, stretches, weights
from postkit.orders.marks import MarkedWording, so_far
from postkit.orders.readings import Draft, Flaw, Reading, Step, Story
from postkit.orders.settled import Settled

MARGIN = 2.0
"""A reading is played only if any that means something else costs this much more."""
DEAREST = 14.0
"""Nor is one played that costs more than this, though there be no other."""
_MOST_AT_A_WORD = 12

type Way = tuple[Step, str, weights.Setting]
"""A step, with its order's verb and all that it is weighed by."""
type Trail = tuple[Trail, Way, list[Way]] | None
"""The ways that were taken, the last first, each with all that there were."""


class Whole(Struct):
    """A reading of every word."""

    cost: float
    orders: list[Settled]
    story: list[Story]
    trail: Trail

    @property
    def flaws(self) -> list[Flaw]:
        return [flaw for order in self.orders for flaw in order.flaws]


class Search:
    def __init__(self, wording: MarkedWording) -> None:
        self.wording = wording
        self._settled: dict[int, Settled] = {}

    def best(self, margin: float = MARGIN) -> Iterator[Whole]:
        """The cheapest, then any within the margin of it, which is wider where there is a fault to explain."""
        wording, order, reached, limit = self.wording, count(), Counter[tuple[int, type]](), float("inf")
        queue: list[tuple[float, int, int, Reading[Any], Trail]] = [(0, next(order), -1, Reading(0, None), None)]
        while queue and queue[0][0] < limit:
            cost, _, previous, reading, trail = heappop(queue)
            at, draft = reading.at, reading.draft
            # Each kind has its own count, so that story cannot crowd the orders out.
            reached[at, type(draft)] += 1
            if draft is None and at == len(wording):
                orders = [self.settled(one) for one in reading.done if isinstance(one, Draft)]
                yield (whole := Whole(cost, orders, [one for one in reading.done if isinstance(one, Story)], trail))
                is_vague = len(whole.flaws) > 1 or any(one.loses_words for one in whole.flaws)
                limit = min(limit, cost + margin + MARGIN * is_vague)
            elif reached[at, type(draft)] <= _MOST_AT_A_WORD:
                ways = self._ways(reading, previous)
                for way in ways:
                    new, total = way[0].reading, cost + self.cost(*way)
                    heappush(queue, (total, next(order), at if new.at > at else previous, new, (trail, way, ways)))

    def _ways(self, reading: Reading[Any], previous: int) -> list[Way]:
        """`previous` is where the last name or phrase began."""
        state, ways = so_far(reading), []
        for step in self._steps(reading):
            draft = reading.draft or step.reading.draft
            verb = draft.verb.name if isinstance(draft, Draft) else ""
            around = self.wording.around(verb, previous, reading.at, step.reading.at)
            ways.append((step, verb, (step.facts, *around, reading.roles, state)))
        return ways

    def cost(self, step: Step, verb: str, setting: weights.Setting) -> float:
        return weights.cost(step.choice, verb, setting)

    def settled(self, draft: Draft) -> Settled:
        if id(draft) not in self._settled:
            self._settled[id(draft)] = Settled(draft, self.wording.roster)
        return self._settled[id(draft)]

    def _steps(self, reading: Reading[Any]) -> Iterator[Step]:
        wording, at, draft, is_last = self.wording, reading.at, reading.draft, reading.at == len(self.wording)
        if draft is None:
            yield from stretches.beginnings(wording, reading)
        elif isinstance(draft, Story):
            yield from stretches.story_ends(wording, reading) if at > draft.start else ()
            yield from () if is_last else [stretches.in_story(wording, reading)]
        elif "ended" in reading.roles:
            yield from stretches.order_ends(wording, reading, self.settled)
        elif (
            (is_cut := own_words.is_cut_short(wording, reading))
            and "words" in reading.roles
            and (is_last or "stop" in wording.roles(at))
        ):
            return
        elif is_last:
            yield from stretches.order_ends(wording, reading, self.settled)
        else:
            yield from own_words.steps(wording, reading)
            if not own_words.is_unfinished(wording, reading):
                yield from stretches.early_ends(wording, reading, is_cut)
                yield from steps.steps(wording, reading)
