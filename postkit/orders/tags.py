"""All of a post that is not story: its orders, its faults and its asides, after its author's changes of mind."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from postkit.common import limits
from postkit.common.syntax import quote, verb_and_rest
from postkit.engine.orders import Fault, Order
from postkit.engine.shared_tags import CANCEL, END_TURN, SEED
from postkit.engine.verbs import write_tag
from postkit.orders.brackets import LONGEST_LINE, Brackets, Found
from postkit.orders.english import listed
from postkit.orders.grammar import read_exactly
from postkit.orders.outside import BLANK, Outside
from postkit.orders.parser import STORY, Understood, parse
from postkit.orders.roster import Roster
from postkit.orders.wording import Wording
from postkit.posts.brackets import Bracket
from postkit.posts.spans import Scan

TAKEN_BACK = "taken back"
_UNTICKED = r"\\?\[ ?\\?\][^\n]*"
_FURTHEST_BACK = 50


class TooManyFaults(Exception):
    """Holds the position at which they passed the limit."""


class WrittenTag(Struct, frozen=True):
    """A tag as a post has it. A bracket that gives two orders is two of these."""

    text: str
    line: int
    reason: str = ""
    """Why it does not count, if it does not."""
    reading: str = ""
    fault: Fault | None = None
    verb: str = ""
    """The name of the verb that it has, or seems to have."""
    orders: tuple[Order, ...] = ()
    slips: dict[str, str] = {}
    """Each misspelling, with the name that it was taken for."""
    start: int = 0
    end: int = 0
    """Where it stands in the post's source."""

    @property
    def is_seed(self) -> bool:
        return not self.fault and verb_and_rest(self.reading or self.text)[0] == SEED.name

    @property
    def actors(self) -> tuple[str, ...]:
        subjects = (order.subject for order in self.orders if isinstance(order.subject, str))
        return self.fault.actors if self.fault else tuple(subjects)


class Denial(Struct, frozen=True):
    """Words such as `[Rifles stay put]`. They are story, unless they go against an earlier post's order."""

    verb: str
    unit: str
    tag: WrittenTag
    """What they then come to."""


class Tags(Struct):
    counted: list[WrittenTag] = []
    """Orders and faults."""
    asides: list[WrittenTag] = []
    bare_lines: list[WrittenTag] = []
    """A fault for each line that is wholly an order. It stands only if the turn has no such order in brackets."""
    denials: list[Denial] = []


def read_tags(scan: Scan, roster: Roster) -> Tags:
    """`scan` holds every bracket. Raises TooManyFaults."""
    return _Reader(scan, roster).read()


class _Reader:
    def __init__(self, scan: Scan, roster: Roster) -> None:
        self._scan, self._roster, self._tags = scan, roster, Tags()
        self._parse = cache(lambda text: parse(text, roster))
        self._line_starts = [0, *(end.end() for end in re.finditer("\n", scan.source))]

    def read(self) -> Tags:
        scan, outside = self._scan, Outside(self._roster, self._parse)
        found = _within_limit(Brackets(scan, self._roster, self._parse))
        found += _within_limit(outside.never_closed(scan.source, start) for start in scan.never_closed)
        taken = [(one.start, one.end) for ones in (found, scan.brackets, scan.spans) for one in ones]
        story = _blanked(scan.source, [*taken, *(line.span() for line in re.finditer(_UNTICKED, scan.source))])
        found = sorted(found + _within_limit(outside.read(story)), key=lambda one: one.start)
        found += self._signing_off(found, story)
        for before, one in zip([None, *found], [*found, Found(len(story), 0, "", STORY)], strict=True):
            self._enter(one, story[before.end if before else 0 : one.start])
        for bracket in scan.brackets_passed_over:
            understood = [] if bracket.verb else self._parse(bracket.text[1:-1]).understood
            if verb := understood[0].verb.name if understood else bracket.verb:
                self._tags.asides.append(self._written(bracket, reason=bracket.reason, verb=verb))
        self._tags.asides.sort(key=lambda tag: tag.start)
        return self._tags

    def _written(self, found: Found | Bracket, **fields: object) -> WrittenTag:
        line = bisect_right(self._line_starts, found.start)
        return replace(WrittenTag(found.text, line, start=found.start, end=found.end), **fields)

    def _signing_off(self, found: list[Found], story: str) -> Iterable[Found]:
        """`[done]` ends the turn only straight after the post's last tag."""
        for last in self._scan.brackets[-1:] if found else ():
            is_straight_after = found[-1].end <= last.start and not re.search(
                r"\w", story[found[-1].end : last.start]
            )
            if is_straight_after and last.text.lower().strip("[]!. ") in listed("signing off"):
                yield Found(last.start, last.end, last.text, self._parse(END_TURN.name))

    def _enter(self, found: Found, story: str) -> None:
        """`story` is what stands between it and the one before."""
        verdict, counted = found.verdict, self._tags.counted
        is_undone, is_instead = self._second_thoughts(
            story, any(one.verb.timing == "answer" for one in verdict.understood)
        )
        if verdict.takes_back or (is_undone and not any(one.verb is CANCEL for one in verdict.understood)):
            self._take_back(found)
        if verdict.denied:
            self._deny(found, is_a_change=is_instead or any(self._second_thoughts(found.text[1:-1])))
        for one in verdict.understood:
            if one.replaces or is_instead:
                self._replace_earlier(one, found.start)
            reading = one.reading if one.reading != found.text else ""
            tag = self._written(
                found, reading=reading, verb=one.verb.name, orders=tuple(one.orders), slips=one.slips
            )
            counted.append(tag)
        if verdict.fault:
            tag = self._written(found, fault=verdict.fault, verb=verdict.fault.verb)
            (self._tags.bare_lines if verdict.reason else counted).append(tag)
        elif verdict.reason:
            self._tags.asides.append(self._written(found, reason=verdict.reason))

    def _second_thoughts(self, story: str, is_an_answer: bool = False) -> tuple[bool, bool]:
        """Whether a short remark after a tag begins or ends with the like of `no wait`, and has `instead`."""
        remark = story.strip(f" \n\\*_.…(-—{BLANK}")
        if not 0 < len(remark) < LONGEST_LINE or re.search('["“]', remark):
            return False, False
        wording = Wording(remark, self._roster)
        # A unit may have several answers, so between two a bare `no` may be about anything.
        roles = [one for one in map(wording.roles, range(len(wording))) if not (is_an_answer and "bare no" in one)]
        # Where a unit may have the same order twice, `sorry` is not enough.
        changes = {"undo", "instead"} if self._roster.lookup.system.turn_is_a_list else {"undo", "instead", "oops"}
        first = next((one for one in roles if not one or "undo" in one), frozenset[str]())
        last = next((one for one in reversed(roles[-4:]) if "undo" in one), frozenset[str]())
        return "undo" in first | last and not any(map(wording.names_own, range(len(wording)))), any(
            one & changes for one in roles
        )

    def _deny(self, found: Found, is_a_change: bool) -> None:
        """Short of a change of mind, `hold` may be a manner of speaking, and a denial only about one target."""
        denied = found.verdict.denied[:_FURTHEST_BACK]
        meant = [(unit, verb) for unit, verb in denied if is_a_change or (verb and found.verdict.denies_plainly)]
        self._drop([tag for tag in self._tags.counted[-_FURTHEST_BACK:] if _is_denied(tag, meant)])
        for unit, verb in denied:
            name = verb or "move"
            cancel = write_tag(CANCEL.name, quote(unit), None, ["move" if name == "move" else "action"])
            if (unit, verb) in meant:
                orders = tuple(read_exactly(cancel, self._roster.lookup))
                tag = self._written(found, reading=cancel, verb=CANCEL.name, orders=orders)
            else:
                message = f"An earlier post gives {unit} an order to {name}. Is that off?"
                tag = self._written(found, fault=Fault(message, name, (unit,), (cancel,)), verb=name)
            self._tags.denials.append(Denial(name, unit, tag))

    def _take_back(self, found: Found) -> None:
        counted = self._tags.counted
        if counted and counted[-1].verb != END_TURN.name:
            self._drop([tag for tag in counted[-_FURTHEST_BACK:] if tag.start == counted[-1].start])
        elif found.verdict.takes_back:
            message = "There is no order before it in this post. To take back an earlier one, name its unit."
            counted.append(
                self._written(found, verb=CANCEL.name, fault=Fault(message, CANCEL.name, (), (CANCEL.form,)))
            )

    def _replace_earlier(self, new: Understood, start: int) -> None:
        """That unit's last order with that verb. A tag that says `instead` reaches further."""
        earlier = [tag for tag in reversed(self._tags.counted[-_FURTHEST_BACK:]) if tag.start < start]
        its_own = [tag for tag in earlier if set(tag.actors) == {order.subject for order in new.orders}]
        likely = [tag for tag in its_own if tag.verb == new.verb.name]
        if new.replaces:
            same_aim = (
                tag
                for tag in earlier[:1]
                if tag.verb == new.verb.name and any(order.target == new.orders[0].target for order in tag.orders)
            )
            # A fault may hold more orders than the one that is meant.
            likely += [*(tag for tag in its_own if not tag.fault), *same_aim]
        self._drop(likely[:1])

    def _drop(self, tags: list[WrittenTag]) -> None:
        counted = self._tags.counted
        counted[-_FURTHEST_BACK:] = [tag for tag in counted[-_FURTHEST_BACK:] if tag not in tags]
        # Where the rest of its bracket stands, only its own part is quoted.
        standing = {tag.start for tag in counted[-_FURTHEST_BACK:]}
        for tag in tags:
            text = tag.reading if tag.reading and tag.start in standing else tag.text
            self._tags.asides.append(replace(tag, text=text, reason=TAKEN_BACK, fault=None))


def _is_denied(tag: WrittenTag, denied: list[tuple[str, str]]) -> bool:
    return bool(tag.orders) and all(
        (one.subject, tag.verb) in denied or (one.verb.timing == "order" and (one.subject, "") in denied)
        for one in tag.orders
    )


def _within_limit(found: Iterable[Found]) -> list[Found]:
    kept, faults = [], 0
    for one in found:
        kept.append(one)
        if (faults := faults + (not one.verdict.understood)) > limits.ERRORS:
            raise TooManyFaults(one.start)
    return kept


def _blanked(source: str, spans: Iterable[tuple[int, int]]) -> str:
    """The source, letter for letter, without those stretches."""
    pieces, position = [], 0
    for start, end in sorted(spans):
        start = max(start, position)
        pieces += [source[position:start], BLANK * len(source[start:end])]
        position = max(end, position)
    return "".join([*pieces, source[position:]])
