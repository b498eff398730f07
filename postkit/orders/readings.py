"""A reading of a bracket, as far as it has got: the part that it gives each word."""

from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from postkit.engine.verbs import Verb
from postkit.orders.names import Mention

type Blank = Literal["actors", "targets"] | tuple[str, int]
"""The last is a clause's name, and which of its blanks."""
type Marks = frozenset[str]
"""The roles of english.yaml, and other facts that a choice is weighed by."""

NO_MARKS: Marks = frozenset()
CORRECTING = frozenset(("undo", "oops"))
DOUBTS = frozenset(("hedge", "undecided", "unreal", "question"))
"""With one of these, nothing in a bracket is played."""
EVIDENCE = frozenset(("not", "past", "idle", "staying", "nothing", "unreal", "question", "speech", "remark"))
EVIDENCE |= {"label", "foe_first"}
"""Without one of these, a stretch that names its author's unit is no story."""
ONESELF = "\0"
"""As a target, the order's actor."""
EVERY_HIT = "\1"
"""As a target, all that there are to answer."""
USING = ("using", 0)
"""The effect that an order uses, which may stand for its verb."""


class Filler(Struct, frozen=True):
    what: Mention | str
    """A name, or text for the blank's own reader."""
    roles: Marks = NO_MARKS
    """Of the small words before it."""
    start: int | None = None
    """Where it begins, if it is the writer's own words."""


class Flaw(Struct, frozen=True):
    message: str
    loses_words: bool = True
    """Something that was written would be missing from any tag offered."""


NO_VERB = Flaw(
    "It does not say what is to be done. Begin it with a tag's own word, such as `move:` or `attack:`.", False
)


class Draft(Struct, frozen=True):
    """One order."""

    verb: Verb
    spelling: str = ""
    """The verb's name or alias, once it has been met."""
    fillers: dict[Blank, tuple[Filler, ...]] = {}
    cued: tuple[str, ...] = ()
    """The clauses that have been announced, the latest last."""
    marks: Marks = NO_MARKS
    """The roles of all its small words, `strays` if it has unknown ones, and how its verb was put."""
    flaws: tuple[Flaw, ...] = ()

    def mentions(self, blank: Blank) -> list[Mention]:
        return [filler.what for filler in self.fillers.get(blank, ()) if isinstance(filler.what, Mention)]

    def cueing(self, blank: Blank) -> Marks:
        """For a clause's blank: its name, and how lately it was announced."""
        if isinstance(blank, str):
            return NO_MARKS
        return frozenset(
            (blank[0], "due" if self.cued[-1:] == blank[:1] else "cued" if blank[0] in self.cued else "uncued")
        )

    @property
    def every_filler(self) -> list[Filler]:
        return [one for fillers in self.fillers.values() for one in fillers]

    @property
    def times(self) -> int:
        return 3 if "thrice" in self.marks else 1 + ("twice" in self.marks)


class Story(Struct, frozen=True):
    """A stretch that gives no order."""

    start: int
    marks: Marks = NO_MARKS
    """What it names, and the roles that show it to be story."""
    actor: Mention | None = None
    denied: Marks = NO_MARKS
    """The verbs that follow a negation."""


class Reading[Current](Struct, frozen=True):
    at: int
    """The next word."""
    draft: Current
    """None between one stretch and the next."""
    done: tuple[Draft | Story, ...] = ()
    roles: Marks = NO_MARKS
    """Of the small words since the last thing that was named."""
    last: Blank | None = None
    """What that thing filled."""

    @property
    def before(self) -> Draft | Story | None:
        return self.done[-1] if self.done else None

    @property
    def actors(self) -> list[str]:
        """The units that could be its order's, which are those of the order before until it names any."""
        drafts = [one for one in (self.draft, self.before) if isinstance(one, Draft) and "actors" in one.fillers]
        fits = (fit for draft in drafts[:1] for one in draft.mentions("actors") for fit in one.fits)
        return [name for fit in fits if fit.kind == "unit" for name in fit.names]

    def after(self, end: int, last: Blank | None = None, **changes: object) -> Reading[Current]:
        """Once something has been named."""
        return Reading(end, replace(self.draft, **changes), self.done, last=last)  # type: ignore[type-var]


class Step(NamedTuple):
    """One way of going on."""

    choice: str
    """Its heading in weights.json."""
    reading: Reading[Draft] | Reading[Story] | Reading[None]
    facts: Marks = NO_MARKS


def filled(reading: Reading[Draft], blank: Blank, end: int, *fillers: Filler) -> Reading[Draft]:
    return reading.after(end, blank, fillers=reading.draft.fillers | {blank: fillers})


def flawed(reading: Reading[Draft], end: int, flaw: Flaw) -> Reading[Draft]:
    return replace(reading, at=end, draft=replace(reading.draft, flaws=(*reading.draft.flaws, flaw)))


def marks_of(**facts: object) -> Marks:
    """The names of those that hold."""
    return frozenset([name for name, holds in facts.items() if holds])
