"""The verdict on each pair of square brackets in a post, with whatever beside it belongs to it."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from postkit.common.syntax import ARROW
from postkit.engine.orders import Fault
from postkit.orders.parser import STORY, Verdict
from postkit.orders.readings import NO_VERB
from postkit.orders.roster import Roster
from postkit.orders.wording import Wording
from postkit.posts.brackets import Bracket, made_plain
from postkit.posts.spans import Scan

type Parse = Callable[[str], Verdict]

LONGEST_LINE = 300
_MOST_CLAUSES = 8
_TICKS = frozenset("xX✓✔✅×☑")
_BESIDE = r"[ \t*_,;+\\-]{0,8}\n?[ \t*_\\-]{0,8}"
_LINK = r"\([^\s()]*[./#]"
_SENTENCE_END = r"(?<=\w)(?<!\b[A-Z][a-z])(?<!\b[A-Z][a-z]{2})[.!] +(?=[A-Z\"“])"
_REST_OF_LINE = r"(?:[^\n\[［<|!]|\[/?(?i:[biu]|color[^\]]*)\]|!(?!<)|\|(?!\|))*"


class Found(Struct, frozen=True):
    """A stretch of a post that is not story."""

    start: int
    end: int
    text: str
    verdict: Verdict


class Brackets:
    def __init__(self, scan: Scan, roster: Roster, parse: Parse) -> None:
        self._scan, self._source, self._roster, self._parse = scan, scan.source, roster, parse
        self._span_starts = [*(span.start for span in scan.spans), len(scan.source)]

    def __iter__(self) -> Iterator[Found]:
        brackets, before = self._scan.brackets, Found(0, 0, "", STORY)
        for position, bracket in enumerate(brackets):
            if bracket.start < before.end or self._is_link(bracket):
                continue
            head, following = bracket.text[1:-1], brackets[position + 1 : position + _MOST_CLAUSES]
            head = "" if head.rstrip("\ufe0f") in _TICKS else head
            found = Found(bracket.start, bracket.end, bracket.text, self._parse(head))
            # A vote line may have a task between its tick and its order: `[X][Left flank] Rifles move`.
            for task in following[:1] if not head else ():
                if task.start == bracket.end and not self._parse(task.text[1:-1]):
                    found = replace(found, end=task.end)
            found = self._with_clauses(self._after(before, found), following)
            found = self._with_rest_of_line(found, head) if bracket.text != "[]" else found
            if found.verdict:
                yield (before := found if bracket.verb else self._in_its_sentence(found))

    def _after(self, before: Found, found: Found) -> Found:
        """`[they attack it]`, `[again]` and `[make that the Ford]` go on from the order before them."""
        is_whole = any(one.orders[0].target or not one.verb.target for one in found.verdict.understood)
        if is_whole or not before.verdict.understood:
            return found
        earlier, wording = before.verdict.understood[-1], Wording(found.text[1:-1], self._roster)
        goes_on = wording[0] in ("and", "then") or wording.has_role("they", "them", "oops", "undo", "again")
        if found.verdict.takes_back or not goes_on:
            return found
        both = self._parse(f"{earlier.reading[1:-1]}; {wording.text}")
        if both.understood[1:] and not wording.has_role("undo"):
            return replace(found, verdict=Verdict(both.understood[1:]))
        if len(both.understood) == 1 and wording.has_role("oops", "undo") and not both.has_more:
            return replace(found, verdict=Verdict([replace(both.understood[0], replaces=True)]))
        is_lost = (
            (both.fault or wording.has_role("oops"))
            and not found.verdict.understood
            and not found.verdict.fault
            and (wording.firm or re.search(r"\d", wording.text) or (wording.verbs and wording.has_role("oops")))
        )
        return replace(found, verdict=Verdict(fault=Fault(NO_VERB.message))) if is_lost else found

    def _in_its_sentence(self, found: Found) -> Found:
        """`If I did [Rifles attack the Tank], would it work?` is no order."""
        before = re.split(r"[.!?:\n\]]", self._source[max(0, found.start - 80) : found.start])[-1]
        goes_on = re.match(r",? [a-z]|\?", self._source[found.end : found.end + 3])
        if found.verdict.understood and goes_on and Wording(before, self._roster).has_role("supposing"):
            return replace(found, verdict=found.verdict.as_fault("Its sentence only supposes it."))
        return found

    def _is_link(self, bracket: Bracket) -> bool:
        """A proper tag counts wherever it stands."""
        source, start, end = self._source, bracket.start, bracket.end
        is_wikilink = source[start - 1 : start] == "[" and source.startswith("]", end) and ">" not in bracket.text
        is_link = source.startswith("(", end) and re.match(_LINK, source[end : end + 200])
        return not bracket.verb and bool(is_wikilink or is_link)

    def _with_clauses(self, found: Found, following: list[Bracket]) -> Found:
        """Each bracket straight after it that is no order, and that gives it a clause."""
        text = found.text[1:-1]
        for bracket in following if found.verdict else ():
            clause = bracket.text[1:-1].lstrip("; ")
            is_beside = re.fullmatch(_BESIDE, self._source[found.end : min(bracket.start, found.end + 20)])
            if not is_beside or bracket.verb or self._is_link(bracket):
                break
            if not (joined := self._with_clause(found.verdict, text, clause)):
                break
            # Records and dice codes know a proper tag by its own text.
            is_proper = joined.understood and [one.reading for one in found.verdict.understood] == [found.text]
            written = found.text if is_proper else f"{found.text} {bracket.text}"
            found, text = Found(found.start, bracket.end, written, joined), f"{text}; {clause}"
        return found

    def _with_clause(self, alone: Verdict, text: str, clause: str) -> Verdict:
        """The verdict on both together, if the second is a clause of the first or is plainly meant as one."""
        wording = Wording(clause, self._roster)
        first = [] if "article" in wording.roles(0) else wording.phrases(0)
        verb = self._roster.lexicon.verbs.get(alone.fault.verb) if alone.fault else None
        may_be_text = verb and verb.unannounced
        opens_as_a_clause = first or may_be_text or not all(one.is_firm for one in wording.mentions(0))
        if not opens_as_a_clause and (wording.verbs or wording.names_a_unit):
            return STORY
        apart, order = self._parse(clause), alone.understood[-1].orders[0] if alone.understood else None
        cued = [one for one in first if order and any(one.cues.get(its.name) for its in order.verb.clauses)]
        if apart.understood and not cued:
            return STORY
        joined = self._parse(f"{text}; {clause}")
        if not joined.understood:
            return joined if any(not one.roles for one in cued) and not apart.understood else STORY
        if not order:
            return joined
        if len(joined.understood) > len(alone.understood):
            goes_on = any(one.meanings or "break" in one.roles for one in first)
            return joined if apart.fault and goes_on and not joined.has_more else STORY
        is_more = not joined.understood[-1].orders[0].clauses.items() <= order.clauses.items()
        return joined if is_more and not joined.has_more else STORY

    def _with_rest_of_line(self, found: Found, head: str) -> Found:
        """`[attack] Rifles 1 -> Tank`, a ticked vote line, and `[attack: A -> B] (social)`."""
        stop = min(found.end + LONGEST_LINE, self._span_starts[bisect_left(self._span_starts, found.end)])
        line = re.compile(_REST_OF_LINE).match(self._source, found.end, stop)
        if not line or not line[0].strip(" *_."):
            return found
        alone, sentence = found.verdict, re.split(_SENTENCE_END, line[0])[0].rstrip()
        # Only the verb is in the brackets of `[cancel] Rifles 1`, though they are a tag by themselves.
        is_whole = any(one.orders[0].subject or not one.verb.subject for one in alone.understood)
        for written in dict.fromkeys((line[0].rstrip(), sentence)):
            rest = made_plain(written)
            if is_whole:
                verdict = self._with_clause(alone, head, rest) if rest.startswith(("(", ";")) else STORY
                # A remark in parentheses gives no order of its own.
                verdict = STORY if rest[:1] == "(" and verdict.understood[len(alone.understood) :] else verdict
            else:
                verdict = self._as_one_line(head, rest)
            is_markup = ">" not in rest and self._source.startswith(f"[/{head}]", line.end())
            if verdict.understood or (verdict.fault and written == sentence and not is_markup):
                return Found(found.start, found.end + len(written), f"{found.text} {rest}", verdict)
        return found

    def _as_one_line(self, head: str, rest: str) -> Verdict:
        wording, has_arrow = Wording(head, self._roster), bool(re.search(ARROW, rest))
        is_a_verb = any(phrase.end == len(wording) and phrase.meanings for phrase in wording.phrases(0))
        # After a name in brackets there usually comes what it says.
        if head and not (is_a_verb or (has_arrow and wording.firm)):
            return STORY
        verdict = self._parse(f"{head}{':' * is_a_verb} {rest.lstrip(': ')}".strip())
        if any(one.verb.is_final and not one.verb.subject for one in verdict.understood):
            return verdict.as_fault("This cannot be taken back, so it needs brackets of its own.")
        return (
            verdict
            if not verdict.fault or has_arrow or verdict.fault.actors or (verdict.fault.unknown and not head)
            else STORY
        )
