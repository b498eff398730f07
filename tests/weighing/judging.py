"""One bracket with some of its readings, and how near each is to what was meant."""

from itertools import islice
from typing import NamedTuple

from postkit.common.names import key
from postkit.orders.names import Mention, fitting
from postkit.orders.parser import explained
from postkit.orders.readings import Draft
from postkit.orders.search import MARGIN, Search

MOST_READINGS, WIDE_MARGIN = 14, 9


class Example(NamedTuple):
    text: str
    wants: str
    """`right`, `story` or, if it has no right reading, `flawed`."""
    readings: dict
    """By its choices, what each reading comes to (those three, or `wrong`) and its rank among such."""
    forks: list
    """Along the best reading, the choices that there were at each word, and whether each is a good one."""
    is_missed: bool = False
    """The weights as they are do not find what it wants."""


class Guided(Search):
    """It knows what was meant, and so finds the right reading while the weights are still poor."""

    def __init__(self, wording, meant):
        super().__init__(wording)
        self.meant, self.words = meant, key(" ".join(map(str, meant)))

    def cost(self, step, verb, setting):
        draft, last = step.reading.draft, step.reading.last
        if step.choice == "begin" and all(order.verb is not draft.verb for order in self.meant):
            return 1000
        if (
            step.choice.startswith("sound")
            and taken(self.settled(step.reading.done[-1]).orders, self.meant) is None
        ):
            return 1000
        is_off = step.choice.startswith(("spare", "flawed", "stranger", "all story")) or "wrong" in step.choice
        if isinstance(draft, Draft) and last and step.reading.roles == frozenset():
            is_off = is_off or not self._is_meant(draft.fillers[last][-1], last, draft)
        is_lost = step.choice.startswith(("pass", "story")) and len(word := self.wording[step.reading.at - 1]) > 2
        return super().cost(step, verb, setting) / 2 + 20 * is_off + 0.5 * (is_lost and word in self.words)

    def _is_meant(self, filler, blank, draft):
        orders = [order for order in self.meant if order.verb is draft.verb]
        if isinstance(blank, tuple):
            is_text = filler.start is not None and key(str(filler.what)).strip('"“”') not in self.words
            return any(order.has(blank[0]) for order in orders) and not is_text
        said = str([order.subject if blank == "actors" else order.target for order in orders])
        fits = filler.what.fits if isinstance(filler.what, Mention) else ()
        return not fits or any(
            fit.kind == "place" or repr(name)[1:-1] in said for fit in fits for name in fit.names
        )


def parts_in_common(order, meant):
    """None if they differ, but for a part that the rules fill in when it is left out."""
    if (
        order.verb is not meant.verb
        or order.subject != meant.subject
        or order.clauses.keys() - meant.clauses.keys()
    ):
        return None
    if (order.target and order.target != meant.target) or meant.clauses.keys() - order.clauses.keys() - {
        "using",
        "text",
    }:
        return None
    parts = {clause.name: clause.parts for clause in order.verb.clauses}
    for name, values in order.clauses.items():
        for part, value, wanted in zip(parts[name], values, meant.clauses[name], strict=True):
            is_short = (part.choices or (order.verb.name, name) == ("recover", "text")) and fitting(
                value, [wanted], from_memory=True
            )
            if not (key(str(value)) == key(str(wanted)) or is_short or value in ("healing", "shooting")):
                return None
    return 10 + bool(order.target) + len(order.clauses)


def taken(orders, meant):
    """Those of the meant orders that these are, and how much of them they give. None if any is not among them."""
    left, found, parts = list(meant), [], 0
    for order in orders:
        if not (same := next((one for one in left if parts_in_common(order, one)), None)):
            return None
        left.remove(same)
        found.append(same)
        parts += parts_in_common(order, same)
    return found, parts


def orders_of(reading):
    return [order for one in reading.orders for order in one.orders * one.draft.times]


def judged(reading, meant, least, hint):
    if not reading.orders:
        return "story", 0
    if not reading.flaws:
        found, parts = taken(orders_of(reading), meant) or ([], 0)
        # Of two right readings, the better has the Aspect by its name, and no order twice over.
        unlisted = sum(choice == "unlisted" for choice, *_ in choices(reading))
        return (
            ("right", parts - unlisted / 100) if len(found) == len(meant) > 0 and parts >= least else ("wrong", 0)
        )
    # The best fault blames least, and reads most.
    rank = -len(reading.flaws) - 0.5 * len(reading.story)
    for one in reading.orders:
        verbs = [order.verb for order in meant]
        rank += (0.7 if one.draft.spelling else -0.5) - 0.6 + (1 if one.verb in verbs else -1) * bool(verbs)
        rank += 0.3 * sum(map(bool, one.names.values())) + 0.2 * ("tagged" in one.draft.marks)
        rank += 2 * any(hint.lower() == words.lower() for words in one.unknown.values())
    return "flawed", rank + 3 * (hint in getattr(explained([reading]).fault, "offers", ()))


def choices(reading):
    trail = reading.trail
    while trail:
        trail, way, _ = trail
        yield _choice(way)


def _choice(way):
    return way[0].choice, *way[1:]


def best(search):
    return list(islice(search.best(WIDE_MARGIN), MOST_READINGS))


def example(wording, meant=(), least=0, *, is_story=False, hint="", found=(), is_refused=None):
    """A right reading has `least` parts of what is meant. A fault should blame `hint`, or offer it."""
    readings = [*best(Search(wording)), *(found or (best(Guided(wording, meant)) if meant else ()))]
    verdicts = [(one, *judged(one, meant, least, hint)) for one in readings]
    wants = "story" if is_story else "right" if any(kind == "right" for _, kind, _ in verdicts) else "flawed"
    # What reads well and is against the rules is for the rules to refuse.
    wrong = [one for one, kind, _ in verdicts if kind == "wrong" and wants == "flawed" and is_refused]
    if not readings or (wrong and is_refused(" ".join(order.reading for order in wrong[0].orders))):
        return Example(wording.text, wants, {}, [])
    ranked = [(rank, one) for one, kind, rank in verdicts if kind == wants]
    tops = [one for rank, one in ranked if rank == max(rank for rank, _ in ranked)]
    rivals = {kind for one, kind, _ in verdicts if one.cost < readings[0].cost + MARGIN}
    is_missed = verdicts[0][1] != wants or (wants != "flawed" and "wrong" in rivals)
    judgements = {tuple(choices(one)): (kind, rank) for one, kind, rank in verdicts}
    return Example(wording.text, wants, judgements, _forks(tops * bool(hint or wants != "flawed")), is_missed)


def _forks(readings):
    """Along the first of these, each choice that there was, with whether any of them made it."""
    made, forks = {choice for one in readings for choice in choices(one)}, []
    trail = readings[0].trail if readings else None
    while trail:
        trail, _, ways = trail
        forks += [{choice: choice in made for choice in map(_choice, ways)}] * (len(ways) > 1)
    return forks
