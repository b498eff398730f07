"""How a verb is declared. Parsing, suggestions, the crib and the tag reference all come from this."""

import re
from collections.abc import Callable, Iterable
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any, Literal

from msgspec import Struct

from postkit.common.names import key
from postkit.common.syntax import quote

if TYPE_CHECKING:
    from postkit.engine.offers import Offer
    from postkit.engine.orders import Order
    from postkit.engine.step import Step

type Reader = Callable[[Any, str], Any]
"""Given the Lookup, turns one part of a tag into its value, or raises Refused."""

type Holding = Literal["own", "friend", "enemy", "unit", "place", "player", "number", "signed number", "numbers"]
"""The first four are units: the author's, their side's, other sides', and anyone's."""

_OTHER_SPELLINGS = {"armour": "armou?r", "rounds": "rounds?", "centred": "cent(?:re|ere)d"}


class Part(Struct, frozen=True):
    """A blank in a tag: what the docs call it, and how it is read."""

    name: str
    read: Reader
    holds: tuple[Holding, ...] = ()
    """What a loosely written tag may have there. With nothing, it is text, which the reader is given as it is."""
    choices: Callable[[Any, list[str]], Iterable[str]] | None = None
    """Given the battle and the units that the author knows, names that the text may be. They show where it ends."""
    helps: Callable[[Any, list[str]], bool] | None = None
    """Given the actor's sheet and the text of each clause, whether a friend may stand where an enemy would."""
    among: Callable[[Any, str], dict[str, int]] | None = None
    """Given the battle and the actor, the likely units, each with a number that results call it by.

    A group's name means those of them that are in it.
    """
    is_each: bool = False
    """As a target, its reader gives a list, and the tag stands for one order for each item."""


class Clause(Struct, frozen=True, dict=True):
    """`Clause("reroll below {} with {}", (NUMBER, ASPECT))`. A bare `{}` is the tag's free text."""

    wording: str
    parts: tuple[Part, ...] = ()
    required: bool = False
    is_implied: bool = False
    """In a loose tag, text with no word before it is this clause."""

    @cached_property
    def name(self) -> str:
        return "text" if self.wording.startswith("{}") else self.wording.split()[0]

    @property
    def form(self) -> str:
        return self.wording.format(*(part.name for part in self.parts))

    @property
    def pattern(self) -> re.Pattern[str]:
        """For text in lower case."""
        return _pattern(self.wording)

    def spell(self, values: tuple[Any, ...]) -> str:
        return self.filled(list(map(spell_value, values)))

    def filled(self, texts: list[str]) -> str:
        return (self.wording.replace("rounds", "round") if texts == ["1"] else self.wording).format(*texts)


class Verb(Struct, frozen=True, kw_only=True, dict=True):
    name: str
    meaning: str
    timing: Literal["order", "answer", "step"]
    """An order waits for its player's turn, an answer does not, and `step` tags steer the step itself."""
    play: Callable[[Step[Any], Order], object]
    """Its rule, which changes the battle and tells what happened, or raises Refused."""
    phase: str = ""
    """Names a part of the step that it is played in, where the order of writing does not decide."""
    offer: Callable[[Any, Any], Offer | None] | None = None
    """Given the game's Offers and a unit, what the order page offers. Without it, an order is offered by its form.

    It is written as a lambda, so that a turn loads nothing of the page.
    """
    subject: Part | None = None
    """If its reader gives a list, the tag stands for one order for each item."""
    subject_required: bool = True
    is_open_to: Callable[[Any, Any], object] | None = None
    """Given the battle and a unit, whether it has a use for this. A group's name is those of it that have."""
    target: Part | None = None
    target_required: bool = True
    clauses: tuple[Clause, ...] = ()
    aliases: tuple[str, ...] = ()
    means: Callable[[Any], str | None] | None = None
    """Given a unit, what it does this with. A loose tag may name that, to no effect."""
    is_final: bool = False
    """It cannot be taken back, so it is read only where it is plainly meant."""
    gm_only: bool = False
    in_crib: bool = True
    example: str = ""
    """Its usual form, where the required clauses alone do not make one."""

    @property
    def form(self) -> str:
        """The tag with its blanks and its required clauses."""
        if self.example:
            return self.example
        target = self.target.name if self.target and self.target_required else None
        required = [clause.form for clause in self.clauses if clause.required]
        return write_tag(self.name, self.subject.name if self.subject else None, target, required)

    @cached_property
    def unannounced(self) -> frozenset[str]:
        """The clauses that a loose tag may give with no word for them: those of its usual form, and the implied."""
        return frozenset(
            one.name for one in self.clauses if one.is_implied or one.name == "text" or f"; {one.form}" in self.form
        )

    @property
    def keys(self) -> list[str]:
        return [key(name) for name in (self.name, *self.aliases)]


def not_offered(offers: object, unit: object) -> None:
    """The `offer` of an order that the order page leaves out."""


def write_tag(verb: str, subject: str | None, target: str | None, clauses: list[str]) -> str:
    head = f"{verb}: {subject}" if subject else verb
    return "[" + "; ".join([f"{head} -> {target}" if target else head, *clauses]) + "]"


def spell_value(value: object) -> str:
    """Plain text is quoted where a tag needs that; any other type spells itself."""
    if isinstance(value, list):
        return (" " if isinstance(value[0], int) else ", ").join(map(spell_value, value))
    return quote(value) if type(value) is str else str(value)


@cache
def _pattern(wording: str) -> re.Pattern[str]:
    # A word ends where letters do, so `above60` reads as `above 60` but `without` is not `with out`.
    words = [
        "(.+?)" if word == "{}" else rf"(?<![a-z]){_OTHER_SPELLINGS.get(word, word)}(?![a-z])[*_]*:?"
        for word in wording.split()
    ]
    return re.compile(r"[*_]*" + " ?".join(words))
