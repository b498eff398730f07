"""The battle's names as one author may know them, and which of them can fill a blank."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache, cached_property, lru_cache

from postkit.common.names import Index, stem_and_number
from postkit.engine.lookup import Lookup
from postkit.engine.verbs import Part, Verb
from postkit.orders.counters import Counters
from postkit.orders.english import listed
from postkit.orders.lexicon import Lexicon, lexicon_of
from postkit.orders.names import Fit, Kind, Mention, Names
from postkit.orders.words import words_of


class Roster:
    """To it, another side's hidden unit does not exist. With no author, every unit in view is its own."""

    def __init__(self, lookup: Lookup, author: str, hidden: Iterable[str] | None = None) -> None:
        self.lookup, self.author, self.battle = lookup, author, lookup.battle
        lookup.author, lookup.sees_as = author, ""
        self.hidden = frozenset(hidden_known_to(lookup, author) if hidden is None else hidden)
        """The hidden units that it has: by default, those that the author knows of."""
        self.players = frozenset(
            [author, *(one for one, other in self.battle.stand_ins.items() if other == author)]
        )
        """Those whose orders the author may give."""
        self._alike = cache(self._find_alike)

    @cached_property
    def lexicon(self) -> Lexicon:
        return lexicon_of(self.lookup.system)

    @cached_property
    def names(self) -> Names:
        return _names(self.lookup, self.hidden, self.players)

    @cached_property
    def own_name(self) -> set[str]:
        return {word.text for word in words_of(self.author)}

    @cached_property
    def player_words(self) -> set[str]:
        return {word.text for word in words_of(" ".join(self.battle.setup.players))}

    @cached_property
    def _in_view(self) -> dict[Kind, Index]:
        return {"unit": self.lookup.visible_units, "place": self.lookup.places}

    @cached_property
    def own_units(self) -> list[str]:
        """Those in view."""
        return [name for name, unit in self.battle.units.items() if not unit.hidden and self.is_own(name)]

    def takes_any_words(self, part: Part) -> bool:
        """With no map, a place is whatever a player calls it."""
        has_no_map = not self.lexicon.place_pattern and not self._in_view["place"]
        return part.holds in ((), ("player",)) or (part.holds == ("place",) and has_no_map)

    def takes_text(self, verb: Verb) -> bool:
        """Of the writer's own, such as the name of a new Aspect."""
        return any(not (part.holds or part.choices) for clause in verb.clauses for part in clause.parts)

    @property
    def has_a_turn(self) -> bool:
        return not self.players.isdisjoint(self.battle.setup.players)

    def spellings(self, name: str) -> list[str]:
        return [name, *_other_names(self.lookup).get(name, ())]

    def may_use(self, verb: Verb) -> bool:
        return not verb.gm_only or self.battle.setup.may_rule(self.author)

    def is_own(self, unit: str) -> bool:
        return not self.author or self.battle.units[unit].player in self.players

    def is_foe(self, unit: str) -> bool:
        setup, player = self.battle.setup, self.battle.units[unit].player
        # A stand-in's own side is the foe of the player whom they act for.
        return any(one not in setup.players or setup.side_of(one) != setup.side_of(player) for one in self.players)

    def names_own(self, mention: Mention) -> bool:
        return any(fit.kind == "unit" and self.is_own(fit.names[0]) for fit in mention.fits)

    def names_foe(self, mention: Mention) -> bool:
        fits = (fit for fit in mention.fits if fit.kind != "choice")
        return all(fit.kind == "unit" and not self.is_own(fit.names[0]) for fit in fits)

    def suiting(self, mention: Mention, part: Part, may_help: bool = False) -> list[Fit]:
        """What it fits of the kinds that can stand there."""
        return [fit for fit in mention.fits if self._suits(fit, part, may_help)]

    def _suits(self, fit: Fit, part: Part, may_help: bool) -> bool:
        if fit.kind != "unit":
            return "place" in part.holds if fit.kind == "place" else part.choices is not None
        if "own" in part.holds:
            return self.is_own(fit.names[0])
        if "friend" in part.holds:
            return self.is_own(fit.names[0]) or not self.is_foe(fit.names[0])
        return "unit" in part.holds or ("enemy" in part.holds and (may_help or self.is_foe(fit.names[0])))

    def is_ready(self, unit: str, verb: Verb) -> bool:
        """Whether that verb is one that it could well use."""
        one = self.battle.units[unit]
        return bool(verb.is_open_to(self.battle, one)) if verb.is_open_to else self.is_in_play(unit)

    def is_in_play(self, unit: str) -> bool:
        one = self.battle.units[unit]
        return one.state != "reserve" and not self.lookup.system.is_gone(self.battle, one)

    def suggestion(self, text: str, part: Part) -> str | None:
        """It is never a hidden unit."""
        name = next((fit.names[0] for fit in self._alike(text) if self._suits(fit, part, False)), None)
        # With no number, all of an own group were meant.
        is_a_group = name and "own" in part.holds and not text[-1].isdigit()
        return stem_and_number(name)[0].strip() if name and is_a_group else name

    def _find_alike(self, text: str) -> list[Fit]:
        return [Fit(kind, [name], 0) for kind, index in self._in_view.items() for name in index.alike(text)]


@lru_cache(maxsize=32)
def hidden_known_to(lookup: Lookup, viewer: str) -> frozenset[str]:
    units, shares = lookup.battle.units.values(), lookup.battle.setup.shares_secrets
    return frozenset(unit.name for unit in units if unit.hidden and shares(viewer, unit.player))


@lru_cache(maxsize=4)
def _other_names(lookup: Lookup) -> dict[str, list[str]]:
    """Of each unit or place that has any: its nicknames, written or taught, and what it used to be called."""
    battle, written = lookup.battle, lookup.nicknames()
    renamed, others = battle.former_units | battle.former_places, defaultdict[str, list[str]](list)
    for former, name in renamed.items():
        others[name] += [] if former in battle.units else [former]
    for table in (written.units, written.places, battle.nicknames):
        for name, nicknames in table.items():
            others[name if name in battle.units else renamed.get(name, name)] += nicknames
    return dict(others)


@lru_cache(maxsize=8)
def _names(lookup: Lookup, hidden: frozenset[str], players: frozenset[str]) -> Names:
    battle, setup, others = lookup.battle, lookup.battle.setup, _other_names(lookup)
    units = {name: unit for name, unit in battle.units.items() if not unit.hidden or name in hidden}
    owners = {
        player: (
            *(word.text for word in words_of(f"{player} {setup.side_of(player)}")),
            *listed("own" if player in players else "foreign"),
        )
        for player in setup.players
    }
    names, counters = Names(), Counters()
    for name, unit in units.items():
        names.add("unit", name, name, owners[unit.player], counters.letters(name, setup.sheets[name].hidden))
        for spelling in others.get(name, ()):
            names.add("unit", name, spelling, owners[unit.player])
    for place in lookup.system.place_names(setup):
        for spelling in (place, *others.get(place, ())):
            names.add("place", place, spelling)
    parts = (part for verb in lookup.system.vocabulary.values() for one in verb.clauses for part in one.parts)
    for choices in dict.fromkeys(part.choices for part in parts if part.choices):
        for choice in dict.fromkeys(choices(battle, list(units))):
            names.add("choice", choice, choice)
    return names
