"""Which of the posted tags stand. There is one rule: a unit's later order replaces its earlier one of that kind."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping
from functools import cached_property
from itertools import groupby, product
from typing import Any

from msgspec.structs import replace

from postkit.common.names import folded, key, stem_and_number
from postkit.common.syntax import tag_key, verb_and_rest
from postkit.engine.contract import System
from postkit.engine.ledger import Ledger, Line, Turn
from postkit.engine.orders import Fault, FaultyTag, Order
from postkit.engine.shared_tags import AGREE, CANCEL, END_TURN
from postkit.engine.state import AnyBattle, Unit
from postkit.engine.verbs import Verb

_MOST_COMPARED = 50


def sift(
    system: System[Any], battle: AnyBattle, posted: list[Order | FaultyTag], refused: Mapping[Order, str]
) -> Ledger:
    """`refused` has the reason for each order that a rehearsal found to break a rule."""
    ledger, sifters = Ledger(), dict[str, _Sifter]()
    for _, items in groupby(posted, lambda item: item.tag.where.path):
        post = [_line(system, battle, item, place) for place, item in enumerate(items, len(ledger.lines))]
        _share_out_ends(battle, post)
        by_player: dict[str, list[Line]] = defaultdict(list)
        for line in post:
            by_player[line.player].append(line)
            if line.order and (reason := refused.get(line.order)):
                _refuse(line, reason)
        for player, lines in by_player.items():
            if player not in sifters:
                sifters[player] = _Sifter(system, battle, player, ledger.turns[player])
            sifters[player].take(lines)
            ledger.lines += lines
    for line in ledger.having("replaced"):
        if not line.order and not _is_same_order(line, line.successor):
            line.state = "lapsed"
    return ledger


def _line(system: System[Any], battle: AnyBattle, item: Order | FaultyTag, place: int) -> Line:
    author = item.tag.author
    if isinstance(item, Order):
        line = Line(posted=item, order=item, player=item.author, verb=item.verb, place=place)
    else:
        # A stand-in's fault goes by the unit that it names, or else by who is up soonest.
        acted_for = _acted_for(battle, author)
        owners = (battle.units[name].player for name in item.fault.actors if name in battle.units)
        player = next((owner for owner in owners if owner in acted_for), acted_for[0])
        verb = system.vocabulary.get(key(item.fault.verb))
        line = Line(
            posted=item, order=None, player=player, verb=verb, place=place, state="faulty", fault=item.fault
        )
    if author not in battle.setup.players and author not in battle.stand_ins.values():
        line.holds_everyone = True
    elif line.verb:
        line.holds_everyone = battle.setup.may_rule(author) if line.verb.gm_only else line.timing == "answer"
    return line


def _acted_for(battle: AnyBattle, author: str) -> list[str]:
    return [p for p in battle.order_from_up() if author in (p, battle.stand_ins.get(p))] or [author]


def _share_out_ends(battle: AnyBattle, post: list[Line]) -> None:
    """A stand-in's ends of turn go to each player they act for, unless the post's orders are all their own."""
    ends = [line for line in post if line.order and line.order.verb is END_TURN and line.order.stands_in_for]
    if ends:
        author = ends[0].tag.author
        is_own = {line.player for line in post if line.order and line.timing == "order"} == {author}
        for end, player in zip(ends, [author] * len(ends) if is_own else _acted_for(battle, author), strict=False):
            end.player = player


def _refuse(line: Line, reason: str, offers: tuple[str, ...] = ()) -> None:
    assert line.order
    actors = (line.order.subject,) if isinstance(line.order.subject, str) else ()
    line.state, line.fault = "faulty", Fault(reason, line.order.verb.name, actors, offers)


class _Sifter:
    """Takes one player's lines, a post at a time."""

    def __init__(self, system: System[Any], battle: AnyBattle, player: str, turn: Turn) -> None:
        self._system, self._battle, self._player, self._turn = system, battle, player, turn
        self._is_a_list = system.turn_is_a_list
        self._post: list[Line] = []
        self._orders: dict[str, list[Line]] = defaultdict(list)
        self._taken_along: dict[str, Line] = {}
        self._answers: dict[str, Line] = {}
        self._paid: dict[str, Line] = {}
        self._too_dear: list[Line] = []
        self._beside_faults: list[Line] = []
        self._faults: dict[Line, set[str]] = {}
        """Each with its units that have yet to be given the order again."""
        self._spellings: set[str] = set()
        self._spelt = 0
        self._bounced_at = -1
        """The place of the last line that was there at a bounce."""
        self._inherited: dict[tuple[Line, str], int] = {}
        self._repeats: set[Line] = set()
        self._idle_units: dict[object, list[str]] = {}

    def take(self, post: list[Line]) -> None:
        turn = self._turn
        self._faults = {line: units for line, units in self._faults.items() if line.is_open}
        follows_a_sound_end = bool(turn.ends) and turn.ends[-1] in self._post and not self._faults
        self._post = post
        self._idle_units.clear()
        for line in post:
            line.ends_before = len(turn.ends)
            turn.lines.append(line)
            if line.order and line.order.verb is CANCEL:
                self._cancel(line, line.order)
            elif line.order and line.timing == "order":
                self._give(line, line.order)
            elif line.order and line.verb is not END_TURN:
                self._say(line, line.order)
            if line.state == "faulty":
                assert line.fault
                self._faults[line] = set(line.fault.actors)
        self._count_the_cost()
        if self._faults:
            self._mend()
        self._keep_places()
        if any(line.state == "faulty" for line in post):
            self._beside_faults += (line for line in post if line.timing != "order" and line.verb is not END_TURN)
        # Wherever it stands in its post, an end of turn comes after the rest.
        if ends := [line for line in post if line.verb is END_TURN and line.state == "waiting"]:
            turn.is_ended_idly = follows_a_sound_end and len(ends) == len(post)
            turn.ends += ends
            if turn.ended_with:
                self._lapse()
        # A fault that follows a sound end of turn bounces it. One that follows a bounce waits for the next end.
        if turn.ends and self._player in self._battle.due:
            if ends or self._bounced_at < 0:
                turn.ended_with = len(turn.lines)
            if any(line.is_open for line in self._faults):
                self._bounced_at = post[-1].place

    def _kind(self, verb: Verb) -> str:
        """A unit has one order of each kind, unless its turn is a list."""
        if verb.timing != "order":
            return "answers"
        return verb.name if verb.name in self._system.separate_orders else "action"

    def _is_in_this_post(self, line: Line) -> bool:
        return line.tag.where.path == self._post[0].tag.where.path

    def _replace(self, old: Line, new: Line, unit: str = "") -> None:
        old.close("replaced", new)
        self._inherited[new, unit] = min(old.place, self._inherited.get((new, unit), new.place))
        if old.order and old.text == new.text:
            self._repeats.add(new)

    # Orders

    def _give(self, line: Line, order: Order) -> None:
        unit, kinds = order.subject, [self._kind(order.verb)]
        if self._is_a_list:
            if (given := self._orders[unit]) and not self._is_in_this_post(given[-1]):
                for old in given:
                    if old.is_open and self._is_outdated(old, line):
                        self._replace(old, line, unit)
                given[:] = [old for old in given if old.is_open]
            given.append(line)
            return
        rivals = list(filter(self._is_in_this_post, self._standing(unit, kinds)))
        # Another action that broke a rule is no second meaning. It bounces for its own reason, and this one stands.
        refused = [old for old in rivals if old.state == "faulty" and old.verb is not order.verb]
        first = next((old for old in rivals if old not in refused), None)
        if first and self._has_two_meanings(first, line, order):
            return
        for name in dict.fromkeys(_units(line)):
            for old in self._standing(name, kinds):
                if old not in refused:
                    self._replace(old, line, name)
            self._leave_behind(name, kinds, line)
        self._taken_along |= {name: line for name in order.takes_along if name != unit}
        self._orders[unit] = [*self._standing(unit), line]

    def _is_outdated(self, old: Line, new: Line) -> bool:
        """In a turn that is a list, orders add up until a bounce or a step has come between."""
        return old.place <= self._bounced_at or old.tag.age > new.tag.age

    def _is_of(self, line: Line, kinds: Collection[str]) -> bool:
        """No kinds are all of them."""
        kind = "answers" if line.holds_everyone else line.verb and self._kind(line.verb)
        return line.is_open and (not kinds or kind in kinds)

    def _standing(self, unit: str, kinds: Collection[str] = ()) -> list[Line]:
        return [line for line in self._orders.get(unit, ()) if self._is_of(line, kinds)]

    def _has_two_meanings(self, first: Line, line: Line, order: Order) -> bool:
        """Of two orders of one kind in one post. If so, the second is made a fault."""
        unit = self._battle.units[order.subject]
        if first.verb is not order.verb:
            reason = f"{unit.name} has one action, and this post gives it two."
            _refuse(line, reason, (first.text, line.text))
        elif other := self._idle_in_group(unit, order.verb):
            reason = f"This post gives {unit.name} that order twice, and {other} none."
            _refuse(line, reason, (str(replace(order, subject=other)), line.text))
        else:
            return False
        return True

    def _idle_in_group(self, unit: Unit, verb: Verb) -> str | None:
        stem, number = stem_and_number(unit.name)
        group, kind = (stem, unit.state, unit.hidden), self._kind(verb)
        if number is None:
            return None
        if (group, kind) not in self._idle_units:
            lines = (line for line in (*self._turn.lines, *self._post) if self._is_of(line, [kind]))
            busy = {name for line in lines for name in _units(line)}
            self._idle_units[group, kind] = [name for name in reversed(self._groups[group]) if name not in busy]
        idle = self._idle_units[group, kind]
        return idle.pop() if len(idle) > 1 else next(iter(idle), None)

    @cached_property
    def _groups(self) -> dict[object, list[str]]:
        groups: dict[object, list[str]] = defaultdict(list)
        for unit in self._battle.units.values():
            stem, number = stem_and_number(unit.name)
            if unit.player == self._player and number is not None:
                groups[stem, unit.state, unit.hidden].append(unit.name)
        return groups

    def _leave_behind(self, unit: str, kinds: Collection[str], by: Line) -> None:
        """A unit that another's order takes along has that order too, and can lose it like any other."""
        taker = self._taken_along.get(unit)
        if taker and taker.order and self._is_of(taker, kinds):
            del self._taken_along[unit]
            own = replace(taker.order, subject=unit, clauses={})
            taker.order = taker.order.leaving(unit)
            lost = replace(taker, order=own, fault=None)
            lost.close("cancelled" if by.verb is CANCEL else "replaced", by)
            self._turn.lines.append(lost)

    def _keep_places(self) -> None:
        """Among a unit's orders that stand, a new one is played where the one that it replaces would have been."""
        for unit in {unit for _, unit in self._inherited}:
            lines = self._standing(unit)
            if len(new := [line for line in lines if self._is_in_this_post(line)]) < len(lines):
                places = sorted(self._inherited.get((line, unit), line.place) for line in new)
                for line, place in zip(new, places, strict=True):
                    line.place = place
        self._inherited.clear()

    def _cancel(self, line: Line, cancel: Order) -> None:
        unit, kinds = cancel.subject, {"action" if name == "attack" else name for name in cancel.clauses}
        # With no order to drop, it can only mean the answer that the unit was last to pay for.
        is_idle = not (
            kinds or self._standing(unit) or any(unit in its and one.is_open for one, its in self._faults.items())
        )
        paid = [old for old in self._paid.values() if is_idle and old.is_open and unit in _units(old)]
        for old in paid[-1:]:
            old.close("cancelled", line)
        for name in [unit] if unit else list(self._orders):
            for old in self._standing(name, kinds):
                old.close("cancelled", line)
            self._leave_behind(name, kinds, line)
            if not self._standing(name):
                self._orders.pop(name, None)
        for fault, units in self._faults.items():
            if self._is_of(fault, kinds) and (not unit or unit in units):
                units.discard(unit)
                if not (unit and units):
                    fault.close("cancelled", line)
        if not unit and (not kinds or "answers" in kinds):
            for old in (*self._beside_faults, *(old for old in self._answers.values() if old.verb is AGREE)):
                old.close("cancelled", line)
            self._beside_faults.clear()

    # Answers, and whatever else waits for no turn

    def _say(self, line: Line, order: Order) -> None:
        """It replaces one that pays for the same thing, or that says the same in an earlier post."""
        if bought := self._system.pays_for(self._battle, order):
            for rival in filter(None, [*self._too_dear, self._paid.get(bought)]):
                self._replace(rival, line)
            self._paid[bought], self._too_dear = line, []
            return
        clauses = {name: value for name, value in order.clauses.items() if name not in ("rolled", "because")}
        gist = tag_key(str(replace(order, clauses=clauses)))
        if (old := self._answers.get(gist)) and (line.timing == "step" or not self._is_in_this_post(old)):
            self._replace(old, line)
        self._answers[gist] = line

    def _count_the_cost(self) -> None:
        """No answer has a better claim than another, so those that cannot all be paid for bounce together."""
        answers = [line for line in self._paid.values() if line.state == "waiting"]
        if answers and (reason := self._system.cannot_pay(self._battle, self._player, len(answers))):
            self._too_dear = answers
            for answer in answers:
                _refuse(answer, reason)
                self._faults[answer] = set(_units(answer))

    # Faults

    def _mend(self) -> None:
        """By a later order with the fault's units and kind, by what it offers, or else by the likeliest order."""
        new = [line for line in self._post if line.order and line.is_open and line.verb not in (CANCEL, END_TURN)]
        given = {(unit, self._kind(line.verb)): line for line in new if line.verb for unit in _units(line)[:1]}
        answers = {line.verb.name: line for line in new if line.verb and line.timing != "order"}
        texts = {tag_key(text): line for line in new for text in (line.text, line.tag.reading or line.tag.text)}
        for fault, units in self._faults.items():
            if not (fault.is_open and fault.fault):
                continue
            is_earlier = not self._is_in_this_post(fault)
            if fault.verb and fault.timing == "order" and (is_earlier or not (fault.order or self._is_a_list)):
                for unit in sorted(units):
                    # A reserve that was told to move is to be deployed instead.
                    line = given.get((unit, self._kind(fault.verb))) or given.get((unit, "deploy"))
                    if line and (is_earlier or _corrects_at_once(fault, line)):
                        units.remove(unit)
                        self._inherited[line, unit] = min(
                            fault.place, self._inherited.get((line, unit), line.place)
                        )
                        if not units:
                            fault.close("replaced", line)
            offered = (texts.get(tag_key(offer)) for offer in fault.fault.offers)
            if (
                is_earlier
                and (line := next(filter(None, offered), answers.get(fault.fault.verb)))
                and fault.is_open
            ):
                self._replace(fault, line, _units(line)[0] if _units(line) else "")
        self._mend_by_likeness(new)

    def _mend_by_likeness(self, new: list[Line]) -> None:
        """Faults that could not be read, each by the order that has most of its words."""
        earlier = (fault for fault in self._faults if fault.is_open and not self._is_in_this_post(fault))
        vague = [fault for fault in earlier if not fault.order]
        used = {fault.by.tag for fault in self._faults if fault.by and not fault.order}
        tags = {line.tag: line for line in reversed(new) if line.timing != "step" and line not in self._repeats}
        fresh = [line for tag, line in reversed(tags.items()) if tag not in used]
        pairs = []
        for fault, line in product(vague[:_MOST_COMPARED], fresh[:_MOST_COMPARED]):
            assert fault.fault and line.order
            words = _words(" ".join([fault.tag.text, *fault.fault.offers]))
            is_for_its_unit = line.order.subject in self._faults[fault]
            if line.timing != "order":
                fits = is_for_its_unit and _shares_words(fault, line)
            elif fault.verb:
                # With no unit to go by, and until it has bounced, the order must have its target too.
                has_target = not line.order.target or not words.isdisjoint(_words(str(line.order.target)))
                has_verb = line.verb is fault.verb and not self._faults[fault]
                fits = has_verb and (has_target or fault.place <= self._bounced_at)
            else:
                fits = is_for_its_unit
            if fits:
                pairs.append((len(words.intersection(_words(f"{line.tag.text} {line.text}"))), fault, line))
        for _, fault, line in sorted(pairs, key=lambda pair: -pair[0]):
            if fault.is_open and line.tag not in used:
                used.add(line.tag)
                self._replace(fault, line, _units(line)[0])

    def _lapse(self) -> None:
        """An order whose unit has been given a new one may be wrong for a new reason, and so bounces afresh."""
        lines, seen = self._turn.lines[self._spelt :], self._spellings
        seen.update(map(_spelling, lines[: self._turn.ended_with - self._spelt]))
        self._spelt = self._turn.ended_with
        for line in lines:
            line.has_bounced = _spelling(line) in seen
        fresh = (line for line in lines if line.order and line.timing == "order" and not line.has_bounced)
        changed = {unit for line in fresh for unit in _units(line)}
        for line in self._faults:
            if line.has_bounced and not (line.order and line.order.subject in changed):
                line.close("lapsed")


def _units(line: Line) -> tuple[str, ...]:
    """Those that it gives an order to."""
    if line.order:
        return (line.order.subject, *line.order.takes_along) if isinstance(line.order.subject, str) else ()
    return line.fault.actors if line.fault else ()


def _corrects_at_once(fault: Line, line: Line) -> bool:
    """In the fault's own post, before any reply has told of it. A verb that may be a guess shows nothing."""
    assert fault.verb
    is_alike = verb_and_rest(fault.tag.text)[0] in fault.verb.keys or _shares_words(fault, line)
    return line.verb is fault.verb and line.place > fault.place and is_alike


def _is_same_order(fault: Line, line: Line) -> bool:
    """As its author would see it. The verb of a tag that could not be read may be only a guess."""
    assert fault.fault
    is_sure = fault.fault.unknown or (line.verb is fault.verb and verb_and_rest(fault.tag.text)[1] is not None)
    return bool(is_sure) or any(line.text in offer for offer in fault.fault.offers) or _shares_words(fault, line)


def _shares_words(fault: Line, line: Line) -> bool:
    """Other than short ones, the verb, and those that name who acts."""
    shared = _words(fault.tag.text) & _words(f"{line.tag.text} {line.text}") - set(
        line.verb.keys if line.verb else ()
    )
    actors = _words(" ".join(_units(line)))
    return any(len(word) > 2 and not any(name.startswith(word) for name in actors) for word in shared)


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", folded(text))) - {"the", "and", "with"}


def _spelling(line: Line) -> str:
    return tag_key(line.text)
