"""The writer's own words in a blank, untouched: a new Aspect, a Consequence, a reason, or an unknown name."""

from collections.abc import Iterator

from postkit.engine.verbs import Part
from postkit.orders.marks import MarkedWording
from postkit.orders.readings import Blank, Draft, Filler, Reading, Step, filled
from postkit.orders.steps import blanks
from postkit.orders.words import QUOTE

_NO_LAST_WORDS = (",", "-", "/", "(", "and", "the", "a", "of")


def steps(wording: MarkedWording, reading: Reading[Draft]) -> Iterator[Step]:
    """They are taken a word at a time, or a quotation at once."""
    at, start = reading.at, _begun(wording, reading) if not reading.roles else None
    if wording.roles(at) & {"undecided", "undo"} and not wording.opens_a_field(at):
        return
    for blank, part in blanks(wording, reading):
        earlier = reading.draft.fillers.get(blank, ())
        if wording.roster.takes_any_words(part):
            kind, may_go_on = "unlisted" if part.choices else "text", not _is_before_more(wording, reading)
            may_begin = not earlier and _may_open(wording, reading, blank)
        elif (isinstance(blank, str) or "friend" in part.holds) and _may_be_a_name(wording, at, part):
            kind, may_go_on = "stranger", True
            # `and Brandt cheered` adds nobody to a list.
            is_listed = "and" in reading.roles and reading.last == blank and "past" not in wording.marks(at + 1)
            may_begin = is_listed if earlier else "stop" not in reading.roles
        else:
            continue
        if start is not None and reading.last == blank and may_go_on and at < wording.text_end(start):
            # In a tag's own layout, what they say shows little of where they end.
            choice = "field goes on" if kind != "stranger" and wording.opens_a_field(start) else f"{kind} goes on"
            more = Filler(wording.kept(start, at + 1), earlier[-1].roles, start)
            yield Step(choice, filled(reading, blank, at + 1, *earlier[:-1], more))
        is_a_name = kind == "stranger" and wording.marks(at) & {"own", "faint", "verb"} == {"own"}
        if (
            may_begin
            and not is_a_name
            and (wording.quote_end(at) or wording[at][0].isalnum())
            and not wording.is_in_quotes(at)
        ):
            end = wording.quote_end(at) or at + 1
            facts = reading.draft.cueing(blank) or frozenset([f"{blank} more" if earlier else str(blank)])
            first = Filler(wording.kept(at, end), reading.roles, at)
            yield Step(kind, filled(reading, blank, end, *earlier, first), facts)


def _begun(wording: MarkedWording, reading: Reading[Draft]) -> int | None:
    """Where they began, if they were the last thing named and are not in quotes."""
    start = reading.draft.fillers[reading.last][-1].start if reading.last else None
    return None if start is None or wording[start] == QUOTE else start


def _may_be_a_name(wording: MarkedWording, at: int, part: Part) -> bool:
    """`Hope` and `the crew` are no less names for being English."""
    marks = wording.marks(at)
    is_known = marks & {"sure", "tag_word", "point"} or (part.among and "number" in marks)
    return not is_known and (not wording.roles(at) or bool(marks & {"capital", "someone"}))


def _may_open(wording: MarkedWording, reading: Reading[Draft], blank: Blank) -> bool:
    """Short of a capital or a mark before it, only what a verb or a cue calls for is the writer's own."""
    at, draft = reading.at, reading.draft
    if isinstance(blank, str) or wording[at - 1] in (";", ":"):
        return True
    name, place = blank
    # `prepares to attack` and `leaves the Ford` name nothing new.
    rest = wording.mentions(at + (wording[at] == "the"))
    if wording.written(at, at + 1) == "to" or any(
        one.is_firm and one.end == len(wording) and "cue" not in reading.roles for one in rest
    ):
        return False
    if name not in draft.verb.unannounced:
        return bool(("cue" in reading.roles or place) and (draft.spelling or draft.fillers.keys() - {"actors"}))
    if name in draft.cued or any(one.required for one in draft.verb.clauses if one.name == name):
        return True
    # An Aspect that is there already is not one to create.
    if any(fit.is_whole for one in wording.mentions(at) for fit in one.fits if fit.kind == "choice"):
        return name == "text"
    return not wording.written(at, at + 1).islower() or not wording[at - 1].isalnum()


def _is_before_more(wording: MarkedWording, reading: Reading[Draft]) -> bool:
    """At `, creates` where the order has such a clause, or at `on the Ford` or `on it` in a sentence."""
    at, draft = reading.at, reading.draft
    if wording[at] == "and" and "plural" in draft.marks and wording.roster.takes_text(draft.verb):
        return True
    if "break" in wording.roles(at):
        return "its_clause" in wording.marks_for(draft.verb.name, at + 1) and wording[at + 1] not in ("for", "with")
    if wording[at] != "on" or not draft.verb.target or wording.find(";") < at:
        return False
    is_a_name = wording[at + 1] == "the" and "sure" in wording.marks(at + 2)
    return is_a_name or "them" in wording.roles(at + 1)


def is_unfinished(wording: MarkedWording, reading: Reading[Draft]) -> bool:
    """Their last word is one that no name ends with, and more follows."""
    at = reading.at
    if reading.roles or _begun(wording, reading) is None or wording[at] in ("", ";"):
        return False
    is_inside_a_word = wording[at] in ("-", "'s") and wording.words[at - 1].end == wording.words[at].start
    is_inside_a_phrase = "toward" in wording.roles(at - 1) and wording[at].isalpha() and not wording.roles(at)
    return is_inside_a_word or is_inside_a_phrase or wording[at - 1] in _NO_LAST_WORDS


def is_cut_short(wording: MarkedWording, reading: Reading[Draft]) -> bool:
    """Text runs to the next `;`, unless what follows it says more of the order, or gives another."""
    return isinstance(reading.last, tuple) and _begun(wording, reading) is not None and "stop" not in reading.roles
