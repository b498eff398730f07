"""Giving each word of an order its part, in one pass, once the verb is taken as known."""

from typing import Literal

from msgspec import Struct

from postkit.engine.lookup import PLACE, Lookup
from postkit.engine.verbs import Part
from postkit.reading.loose import english
from postkit.reading.loose.clauses import Clauses, Given, is_means
from postkit.reading.loose.phrases import Item, Phrases, holds_names, holds_units
from postkit.reading.loose.verb_words import VerbAt

Role = Literal["subject", "target", "list", "text"]
"""`list` is a clause's list of names, and `text` a clause that has no word before it."""

_ANY_NAME = Part("Target", Lookup.unit, ("unit", "place"))
_LEADS = english.SMALL - english.DETERMINERS
_OPENS_TEXT = {word for word in _LEADS - english.MEANS - {"from"} if word.isalpha()}
_MOST_STRAYS = 8
_ENDS_A_PHRASE = english.SEPARATORS | english.TOWARD | english.MEANS | english.JOINERS | {"", "from", "?"}
_FOLLOWS_A_NAME = _ENDS_A_PHRASE | english.AUXILIARIES | english.PARTICLES | english.PASSING | {"the"}


class Sketch(Struct):
    verb: VerbAt
    subject: list[Item] = []
    target: list[Item] = []
    clauses: list[Given] = []
    whereabouts: list[tuple[Role, Item]] = []
    """`from the Mill`, `in the Ford`: these say nothing, if that is where the unit is."""
    strays: list[str] = []
    lacks_arrow: bool = False
    """Two short names stand side by side, and may be one wrong name: `Light Tank`."""
    strays_before_verb: int = 0
    strays_before_target: int = 0
    subject_start: int = -1
    lead: str = ""
    """The word or the arrow before the target."""


class Sketcher:
    def __init__(self, phrases: Phrases, verb: VerbAt, target_first: bool = False) -> None:
        """With `target_first`, the subject is the one after `with`: `attack the Tank with Rifles 1`."""
        self._phrases, self._words, self._at, self._verb = phrases, phrases.words, verb, verb.verb
        self._target_first = target_first
        self._clauses = Clauses(phrases, verb.verb)
        self._sketch = Sketch(verb)
        self._lead = ""
        self._last: Role | None = None
        self._is_set_apart = False
        leads = (n for n, word in enumerate(self._words.all) if word in english.TOWARD and self._verb.target)
        self._last_toward = max(leads, default=-1)

    def sketch(self) -> Sketch:
        self._read(0, self._at.start)
        self._sketch.strays_before_verb = len(self._sketch.strays)
        self._lead, self._last = "", None
        # `Oppose the 77: Tank`, as results put it. Where there is a choice of rolls, the rules ask which.
        words, after = self._words, self._at.end
        is_a_roll = self._verb.timing == "answer" and words[after] == "the" and words.kind(after + 1) == "number"
        self._read(after + 2 * (is_a_roll and words[after + 2] in _ENDS_A_PHRASE), len(words))
        # `Pickets assault the Breakers`: the verb's word is one of its clauses too.
        flag = self._clauses.flag(self._at.start) if self._at.end > self._at.start else None
        if flag and all(given.clause is not flag.clause for given in self._sketch.clauses):
            self._sketch.clauses.append(flag)
        if self._lead and self._lead not in english.JOINERS:
            self._sketch.strays.append(self._lead)
        return self._sketch

    def _read(self, position: int, stop: int) -> None:
        while position < stop and len(self._sketch.strays) < _MOST_STRAYS:
            position = self._step(position, stop)

    def _step(self, start: int, stop: int) -> int:
        words, sketch, word = self._words, self._sketch, self._words[start]
        is_aimed = self._lead in english.TOWARD or self._lead in english.WHEREABOUTS
        self._clauses.awaits_target = bool(self._verb.target) and not sketch.target
        awaits_subject = self._target_first and not sketch.subject and word in english.MEANS
        given = None if is_aimed or awaits_subject else self._clauses.at(start, stop)
        if given and (sketch.subject or sketch.target or not self._fits_a_role(start, stop, least=1)):
            return self._took_clause(given)
        # After a `;`, text may start with a small word, as `on fire` does.
        is_text = words[start - 1] == ";" and word in _OPENS_TEXT and (sketch.target or not self._verb.target)
        if is_text and (end := self._free_text(start, stop)) is not None:
            return end
        if word == "->" and not self._verb.target and (given := self._after_arrow(start + 1, stop)):
            return self._took_clause(given)
        if self._verb.name == "move" and (end := self._on_the_way(start, stop)):
            return end
        # A name may begin with a small word, as AT Gun does.
        is_capital = (
            self._lead or start == 0 or words[start - 1] == ":" or not words.between(start, start + 1).islower()
        )
        if word in _LEADS and not (is_capital and self._fits_a_role(start, stop, least=2)):
            return self._took_lead(start)
        is_before_number = words.kind(start + 1 + (words[start + 1] == ".")) == "number"
        is_sign = word in ("-", ".") and is_before_number and (is_aimed or words.touches_next(start))
        if word in english.SEPARATORS and not is_sign:
            if word == ";" or (word == ":" and start < self._last_toward):
                self._lead, self._last = "", None
            self._is_set_apart = True
            return start + 1
        is_filler = word in english.AUXILIARIES or (
            word in english.PARTICLES and words[start + 1] in english.TOWARD
        )
        if is_filler and not self._is_set_apart and not self._fits_a_role(start, stop, least=1):
            return start + 1
        if (end := self._fill(start, stop)) is not None:
            return end
        is_ornament = words.kind(start) == "mark" and not word.isascii() and start in (0, len(words) - 1)
        return start + 1 if is_filler or is_ornament else self._took_gap(start, stop)

    def _after_arrow(self, start: int, stop: int) -> Given | None:
        """`[equip: Terrans -> Rockets]`, but not where the arrow points at a unit or a place."""
        given = self._clauses.unlabelled(start, stop, is_set_apart=True)
        named = self._phrases.item(_ANY_NAME, start, stop)
        return given if given and not is_means(given.clause) and not (named and named.end >= given.end) else None

    def _on_the_way(self, start: int, stop: int) -> int | None:
        """Between zones, only where a move ends counts: `-> Ford via Orchard`, `-> Orchard -> Ford`."""
        words, places = self._words, self._phrases.roster.places
        is_passing = words[start] in english.PASSING
        if not (is_passing or words[start] == "->") or not (zone := self._phrases.name(places, start + 1, stop)):
            return None
        goes_on = words[zone.end] == "->" and self._phrases.name(places, zone.end + 1, stop)
        return zone.end if is_passing or goes_on else None

    def _took_lead(self, position: int) -> int:
        word = self._words[position]
        is_turned = self._lead in english.MEANS or self._lead == "from"
        if is_turned or (self._lead in english.TOWARD and word not in english.TOWARD):
            self._sketch.strays.append(self._lead)
        self._lead, self._is_set_apart = word, word == ","
        return position + 1

    def _roles(self, start: int) -> list[Role]:
        """What the next phrase could be, the likeliest first."""
        sketch, lead = self._sketch, self._lead
        subject: list[Role] = ["subject"] if self._verb.subject and not sketch.subject else []
        target: list[Role] = ["target"] if self._verb.target and not sketch.target else []
        if lead in english.TOWARD:
            # `reroll for Rifles 1`, `fire on Rifles 1 -> Tank`.
            return target if self._verb.target and (sketch.subject or lead != "for") else subject * (lead != "->")
        if lead in english.MEANS:
            return subject or (["text"] if lead != "by" else [])
        if lead == "from":
            return ["text"] * any(clause.name == "text" for clause in self._verb.clauses)
        listed: list[Role] = [self._last] if lead and self._last and self._last != "text" else []
        if lead not in ("", ","):
            return listed
        if start < self._at.start:
            return listed or subject
        if subject and not self._target_first:
            return [*subject, "text"]
        return [*listed, "text", *target] if start < self._last_toward else [*listed, *target, "text"]

    def _part(self, role: Role) -> Part:
        part = self._sketch.clauses[-1].clause.parts[-1] if role == "list" else getattr(self._verb, role)
        assert isinstance(part, Part)
        return part

    def _items(self, role: Role) -> list[Item]:
        sketch = self._sketch
        return (
            sketch.clauses[-1].blanks[-1]
            if role == "list"
            else sketch.subject
            if role == "subject"
            else sketch.target
        )

    def _fits_a_role(self, start: int, stop: int, least: int) -> bool:
        if self._words.kind(start) == "mark":
            return False
        roles = (role for role in self._roles(start) if role != "text")
        items = (self._phrases.item(self._part(role), start, stop) for role in roles)
        return any(item and item.kind == "name" and item.end >= start + least for item in items)

    def _fill(self, start: int, stop: int) -> int | None:
        """Take the longest phrase that one of the roles has here."""
        found: list[tuple[Role, Item | Given]] = []
        for role in self._roles(start):
            if role != "text" and (item := self._item(role, start, stop)):
                found.append((role, item))
            elif role == "text" and (given := self._clauses.unlabelled(start, stop, is_set_apart=False)):
                found.append((role, given))
        if not found:
            return self._whereabouts(start, stop) or self._free_text(start, stop)
        role, best = max(found, key=lambda one: one[1].end)
        return self._took_clause(best) if isinstance(best, Given) else self._took(role, best, start)

    def _item(self, role: Role, start: int, stop: int) -> Item | None:
        words, part, items = self._words, self._part(role), self._items(role)
        if not holds_names(part) or (part.read is Lookup.place and self._has_no_map and self._lead):
            return None if items else self._clauses.text(start, stop)
        if not (item := self._phrases.item(part, start, stop, items[-1] if items else None)):
            return None
        if item.kind == "literal" and not self._lead and words.kind(start - 1) == "number" and not items:
            # In `Rifles 1 2, 3` nothing tells where the list ends and the point begins.
            return item if words.kind(start) == "word" else None
        if item.kind == "literal" and self._lead == "," and words.kind(start) == words.kind(start - 2) == "number":
            return None
        if items and self._lead == "," and role == "subject" and start > max(self._at.start, self._last_toward):
            # After a comma, it may as well be the target or the first word of some text.
            roster = self._phrases.roster
            is_own = any(map(roster.is_own, roster.units.fitting(item.text))) or "own" not in part.holds
            if not is_own or (self._needs_text and words[item.end] not in (",", "and", ";", ":", "-")):
                return None
        return item if self._is_whole(item, part, stop) else None

    @property
    def _has_no_map(self) -> bool:
        lookup = self._phrases.roster.lookup
        return lookup.system.places(lookup.battle.setup) == "none"

    def _is_whole(self, item: Item, part: Part, stop: int) -> bool:
        """A short name with a strange word after it is half of a wrong one: `Light Tank`, `Motor Rifels`."""
        words, roster, end = self._words, self._phrases.roster, item.end
        if words[end] in english.ORDINAL_ENDINGS and words.touches_next(end - 1):
            return False
        if end >= stop or (words.kind(end) != "word" and words.kind(end) != "number") or words.number(end - 1):
            return True
        is_small = words[end] in _FOLLOWS_A_NAME
        is_full = (roster.units if holds_units(part) else roster.places).is_full(item.text)
        if is_small or (is_full and words.kind(end) == "word") or self._clauses.at(end, stop):
            return True
        has_arrow_later = end < self._last_toward and words[self._last_toward] == "->"
        if (
            follower := self._verb.target
            and not has_arrow_later
            and self._phrases.item(self._verb.target, end, stop)
        ):
            is_a_unit = follower.kind == "name" and bool(roster.units.fitting(follower.text))
            self._sketch.lacks_arrow |= is_a_unit and part is self._verb.subject
            return part is self._verb.subject or follower.kind == "literal"
        is_misspelt = roster.units.respelt(f"{item.text} {words[end]}")
        return bool(self._clauses.unlabelled(end, stop, is_set_apart=self._needs_text and not is_misspelt))

    @property
    def _needs_text(self) -> bool:
        """In `Terrans equip Rockets`, all that follows the subject is that text."""
        return any(
            clause.name == "text" and (clause.required or clause.is_implied) for clause in self._verb.clauses
        )

    def _whereabouts(self, start: int, stop: int) -> int | None:
        if self._lead in english.WHEREABOUTS and (place := self._phrases.item(PLACE, start, stop)):
            is_of_target = self._last == "target" and self._lead != "from"
            self._sketch.whereabouts.append(("target" if is_of_target else "subject", place))
            self._lead, self._last = "", None
            return place.end
        return None

    def _free_text(self, start: int, stop: int) -> int | None:
        sketch, lead = self._sketch, self._lead
        if "text" not in self._roles(start) or not sketch.subject or start < self._at.start:
            return None
        is_before_target = start < self._last_toward and not sketch.target
        could_be_target = self._verb.target and not sketch.target and not is_before_target
        if could_be_target and self._words[start - 1] != ";" and (self._verb.target_required or not lead):
            return None
        is_apart = self._is_set_apart or lead in english.MEANS or lead == "from"
        is_due = sketch.subject[-1].kind == "name" and (
            self._needs_text or (is_before_target and self._verb.aliases)
        )
        given = self._clauses.unlabelled(start, stop, bool(is_apart or is_due))
        is_new = given and all(other.clause is not given.clause for other in sketch.clauses)
        return self._took_clause(given) if given and is_new else None

    def _took_clause(self, given: Given) -> int:
        self._sketch.clauses.append(given)
        is_list = given.clause.parts and holds_units(given.clause.parts[-1])
        self._lead, self._last, self._is_set_apart = "", "list" if is_list else None, False
        return given.end

    def _took(self, role: Role, item: Item, start: int) -> int:
        sketch = self._sketch
        if not self._items(role) and role == "subject":
            sketch.subject_start = start
        elif not self._items(role) and role == "target":
            sketch.lead = self._lead if self._lead in english.TOWARD else ""
            sketch.strays_before_target = len(sketch.strays)
        self._items(role).append(item)
        self._lead, self._last, self._is_set_apart = "and" if self._is_in_a_run(item) else "", role, False
        return item.end

    def _is_in_a_run(self, item: Item) -> bool:
        """Numbers and tiles may be listed with only spaces, `Rifles 1 2 3` and `B4 B5`, unless a point is due."""
        words, end = self._words, item.end
        if not words.number(end - 1):
            return False
        if item.kind == "literal":
            return words.kind(end) == "word" and words.kind(end + 1) == "number" and words.touches_next(end)
        is_a_number = words.number(end) and not (words.touches_next(end) and words.kind(end + 1) == "word")
        return bool(is_a_number and (self._phrases.roster.places or end < max(self._last_toward, self._at.start)))

    def _took_gap(self, start: int, stop: int) -> int:
        """Words that fit nothing: a bad name if one is due here, and otherwise strays."""
        words, end = self._words, start + 1
        while end < stop and not self._ends_gap(end, stop):
            end += 1
        is_name = words[start - 1] != ";" and words[start] != "?"
        role = next((role for role in self._roles(start) if role != "text"), None) if is_name else None
        first = next((n for n in range(start, end) if words[n] not in english.DETERMINERS), start)
        if (
            role == "target"
            and self._sketch.target
            and not self._phrases.roster.units.respelt(words.between(first, end))
        ):
            role = None
        if role and holds_names(self._part(role)):
            is_range = words[end - 2] == "-" and words.kind(end - 3) == words.kind(end - 1) == "number"
            last = int(words[end - 1][:9]) if is_range and first < end - 3 else None
            return self._took(
                role, Item(words.between(first, end - 2 * (last is not None)), "gap", end, last), start
            )
        lead = self._lead if self._lead not in ("", ",") else ""
        self._sketch.strays.append(f"{lead} {words.between(start, end)}".strip())
        self._lead, self._last = "", None
        return end

    def _ends_gap(self, position: int, stop: int) -> bool:
        words = self._words
        is_inside = (
            words[position] in ("-", ".") and words.touches_next(position - 1) and words.touches_next(position)
        )
        is_point = words[position] == "," and self._lead in english.TOWARD and words.number(position - 1)
        if is_inside or (is_point and words.number(position + 1)):
            return False
        return words[position] in _ENDS_A_PHRASE or bool(self._clauses.at(position, min(stop, position + 12)))
