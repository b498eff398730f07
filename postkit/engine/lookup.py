"""Reading the names and numbers in a tag against the battle."""

import re
from collections.abc import Callable
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any

from postkit.common import limits
from postkit.common.names import Index, key
from postkit.common.syntax import split, unquote
from postkit.engine.refusals import Inexact, Refused
from postkit.engine.state import AnyBattle, Nicknames
from postkit.engine.verbs import Clause, Part, Verb

if TYPE_CHECKING:
    from postkit.engine.contract import System

_RANGE = re.compile(r"(.*?)(\d{1,9})-(\d{1,9})")


class Spelt(str):
    """Text that is already as a tag would have it, such as `10, 4`, and takes no quotes."""

    __slots__ = ()


class Lookup:
    """The battle's names, as the author of the tag being read may know them."""

    def __init__(
        self, system: System[Any], battle: AnyBattle, nicknames: Callable[[], Nicknames] = Nicknames
    ) -> None:
        """Reading the nicknames means reading the sheets, so it is put off until a name needs them."""
        self.nicknames = cache(nicknames)
        self.system = system
        self.battle = battle
        self.author = ""
        self.sees_as = ""
        """With no author, whose secrets are known."""
        self.players = Index(battle.setup.players)
        self.units = Index(battle.units)
        for former, name in battle.former_players.items():
            self.players.add(name, former)
        for former, name in battle.former_units.items():
            self.units.add(name, former)

    @cached_property
    def places(self) -> Index:
        """Those with names, by each that they have had."""
        places = Index(self.system.place_names(self.battle.setup))
        for former, name in self.battle.former_places.items():
            if places.get(name) == name:
                places.add(name, former)
        return places

    @cached_property
    def visible_units(self) -> Index:
        return Index(unit.name for unit in self.battle.units.values() if not unit.hidden)

    def find_unit(self, text: str) -> str | None:
        """To everyone but its own side and the GM, a hidden unit does not exist."""
        name = self.units.get(unquote(text))
        if name and (unit := self.battle.units[name]).hidden:
            return name if self.battle.setup.shares_secrets(self.author or self.sees_as, unit.player) else None
        return name

    def unit(self, text: str) -> str:
        if name := self.find_unit(text):
            return name
        if self._expand_range(text) or ("," in text and all(map(self.find_unit, split(text, "item")))):
            raise Refused(f"Only one unit can be named here, not {text}. Choose one.")
        raise Inexact(f"There is no unit called {text}. {self.visible_units.hint(text)}")

    def unit_list(self, text: str) -> list[str]:
        """A name, a comma list or a numbered range."""
        if name := self.find_unit(text):
            return [name]
        names: list[str] = []
        for item in split(text, "item"):
            if not item:
                raise Refused("A unit's name is missing beside a comma.")
            name = self.find_unit(item)
            names += [name] if name else self._expand_range(item) or [self.unit(item)]
            if len(names) > limits.UNITS:
                raise Refused(f"This names more than the limit of {limits.UNITS:,} units.")
        return names

    def own_units(self, text: str) -> list[str]:
        """With no author, as when odds are asked for, any unit will do."""
        names = self.unit_list(text)
        for name in names if self.author else ():
            owner = self.battle.units[name].player
            if self.author not in (owner, self.battle.stand_ins.get(owner)):
                raise Refused(self.whose_unit(name))
        return names

    def whose_unit(self, name: str) -> str:
        """Why the author cannot give it orders."""
        owner = self.battle.units[name].player
        fix = f"Only {owner} can give it orders."
        if self.author == self.battle.setup.gm:
            fix = f"To act for {owner}, first post [stand in: {self.author} for {owner}]."
        return f"{name} is {owner}'s unit, and this post is {self.author}'s. {fix}"

    def acts_for(self, verb: Verb, subject: object, clauses: dict[str, Any]) -> str:
        """The player for whom the author gives this order as a stand-in, if any."""
        battle = self.battle
        player = None
        if verb.name == "end turn" or (verb.name == "cancel" and subject is None):
            player = None if "early" in clauses else battle.up
        elif verb.subject and "own" in verb.subject.holds and isinstance(subject, str):
            player = battle.units[subject].player
        return player if player and battle.stand_ins.get(player) == self.author else ""

    def player(self, text: str) -> str:
        if name := self.players.get(unquote(text)):
            return name
        raise Refused(f"There is no player called {text}. {self.players.hint(text)}")

    def place(self, text: str) -> str:
        return self.system.read_place(self.battle.setup, self.places.get(unquote(text)) or unquote(text))

    def text(self, text: str) -> str:
        if not (words := unquote(text)):
            raise Refused("There is nothing between the quotes. Write the words there.")
        if len(words) > limits.TEXT_LENGTH:
            raise Refused(f"This text is over the limit of {limits.TEXT_LENGTH} characters. Shorten it.")
        return words

    def signed_number(self, text: str) -> int:
        if not re.fullmatch(r"[-+]?\d{1,9}", digits := key(text)):
            raise Refused(f"{text} is not a whole number. Write it in digits, such as 3.")
        return int(digits)

    def number(self, text: str) -> int:
        if key(text)[:1] in ("+", "-"):
            raise Refused(f"{text} has a sign, but this takes a total and not a change. Write a number, 0 or more.")
        return self.signed_number(text)

    def faces(self, text: str) -> list[int]:
        if self.battle.setup.dice != "typed":
            raise Refused("This battle does not take typed dice. Take `rolled` out, and postkit will roll.")
        words = text.replace(",", " ").split()
        if not 0 < len(words) <= limits.DICE_IN_AN_ORDER:
            raise Refused(f"List at least one face, up to the limit of {limits.DICE_IN_AN_ORDER:,} dice.")
        return [self.number(word) for word in words]

    def _expand_range(self, text: str) -> list[str]:
        spelling = key(unquote(text)[: limits.TEXT_LENGTH])
        if "-" not in spelling or not (match := _RANGE.fullmatch(spelling.replace("-#", "-"))):
            return []
        stem, first, last = match[1], int(match[2]), int(match[3])
        if not (start := self.find_unit(f"{stem}{first}")):
            return []
        stem, direction = start.rstrip("0123456789"), 1 if first <= last else -1
        return [self.unit(f"{stem}{number}") for number in range(first, last + direction, direction)]


OWN_UNITS = Part("Unit", Lookup.own_units, ("own",))
ANY_UNITS = Part("Unit", Lookup.unit_list, ("unit",))
TARGET = Part("Target", Lookup.unit, ("enemy",))
PLAYER = Part("Player", Lookup.player, ("player",))
PLACE = Part("Place", Lookup.place, ("place",))
TEXT = Part("Text", Lookup.text)
NUMBER = Part("N", Lookup.number, ("number",))
SIGNED_NUMBER = Part("±N", Lookup.signed_number, ("signed number",))

ROLLED = Clause("rolled {}", (Part("faces", Lookup.faces, ("numbers",)),))
