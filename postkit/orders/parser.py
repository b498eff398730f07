"""What the words of one bracket are: orders, a fault, an aside or story."""

import re
from collections import Counter
from itertools import product

from msgspec import Struct
from msgspec.structs import replace

from postkit.common import limits
from postkit.common.names import without_suggestions
from postkit.common.syntax import verb_and_rest
from postkit.engine.orders import GAP, Fault, Order
from postkit.engine.refusals import Inexact, Refused
from postkit.engine.shared_tags import END_TURN
from postkit.engine.verbs import Verb
from postkit.orders.english import listed, small_words
from postkit.orders.grammar import read_exactly
from postkit.orders.marks import MarkedWording
from postkit.orders.names import nearest
from postkit.orders.readings import EVIDENCE, NO_VERB, USING, Story
from postkit.orders.roster import Roster
from postkit.orders.search import DEAREST, Search, Whole
from postkit.orders.settled import Settled

NOT_CLEARLY = "not clearly an order"
_LONGEST = 4 * limits.TEXT_LENGTH
"""Past this, only a proper tag is read."""
_UNSURE = "It is not clear that this is just that order."
_TWO_WAYS = "This can be read in more than one way."
_MARKUP = r"([a-zA-Z]+)=[^>].*"
_STAT_LINE = r"(?i)[a-z ]+: ?\d+(?:d\d+)?|(?:[a-z ]+: ?[-+]?\d[\w+\"]*(?:[,;|] ?|$)){2,}"


class Understood(Struct, frozen=True):
    """One verb's worth of a bracket."""

    orders: list[Order]
    reading: str
    """In its proper spelling."""
    slips: dict[str, str] = {}
    replaces: bool = False

    @property
    def verb(self) -> Verb:
        return self.orders[0].verb


class Verdict(Struct, frozen=True):
    """With none of these, it is story."""

    understood: list[Understood] = []
    fault: Fault | None = None
    reason: str = ""
    """Why it was not read, if it may have been meant as an order."""
    takes_back: bool = False
    """It says only that the order before it is off."""
    has_more: bool = False
    """It has story or unknown words beside its orders."""
    has_own_words: bool = False
    denied: list[tuple[str, str]] = []
    """Each unit with a verb that it is not to do, or with none if it is to stay as it is."""
    denies_plainly: bool = False
    """It names no foe or place that the denial could be only about."""

    def __bool__(self) -> bool:
        return bool(self.understood or self.fault or self.reason or self.takes_back or self.denied)

    def as_fault(self, message: str) -> Verdict:
        """For what stands where no order can, with the tags that it seems to mean."""
        if self.fault:
            return Verdict(fault=replace(self.fault, message=f"{message} {self.fault.message}"))
        subjects = (order.subject for one in self.understood for order in one.orders)
        actors = tuple(dict.fromkeys(subject for subject in subjects if isinstance(subject, str)))
        offer = " ".join(one.reading for one in self.understood)
        return Verdict(
            fault=Fault(message, self.understood[0].verb.name, actors, (offer,)) if offer else Fault(message)
        )


STORY = Verdict()


def parse(text: str, roster: Roster) -> Verdict:
    """`text` is without its brackets."""
    if (markup := re.fullmatch(_MARKUP, text)) and markup[1].lower() not in roster.lookup.system.vocabulary:
        return STORY
    word, rest = verb_and_rest(f"[{text}]")
    verb = roster.lookup.system.vocabulary.get(word)
    # Without a colon, only the very name will do: `[Cease fire]` is something that soldiers shout.
    if not verb or (rest is None and text.lower() != verb.name):
        return _parse_loosely(text, roster)
    with without_suggestions():
        exact = _parse_exactly(text, roster)
    if isinstance(exact, Verdict) and not _may_hide_a_clause(exact.understood[0].orders[0], text):
        return exact
    is_all_text = verb.subject and not verb.subject.holds
    loose = _parse_loosely(text, roster) if roster.may_use(verb) and not is_all_text else STORY
    if isinstance(exact, Verdict):
        return loose if _size(loose) > _size(exact) - text.endswith(".") else exact
    if loose.understood:
        return loose
    # Where the form and the names were right, the blank's own reader knows best what is wrong.
    offers = (_parse_exactly(offer[1:-1], roster) for offer in (loose.fault.offers if loose.fault else ()))
    is_explained = loose.fault and (isinstance(exact, Inexact) or any(isinstance(one, Verdict) for one in offers))
    if is_explained or (not loose.fault and (not rest or re.fullmatch(_STAT_LINE, text))):
        return loose
    # `[Scene: The mill at dawn]` is a heading, unless it is the GM's.
    if is_all_text and verb.gm_only and not roster.may_use(verb):
        return Verdict(reason=NOT_CLEARLY)
    return Verdict(fault=replace(loose.fault or Fault("", verb.name), message=str(_parse_exactly(text, roster))))


def _parse_exactly(text: str, roster: Roster) -> Verdict | Refused:
    try:
        return Verdict([Understood(read_exactly(f"[{text}]", roster.lookup), f"[{text}]")])
    except Refused as refusal:
        return refusal


def _may_hide_a_clause(order: Order, text: str) -> bool:
    """As `creates Dug in, for 2 rounds` does. A full stop is no part of a name either."""
    is_text = {clause.name: clause.parts and not clause.parts[-1].holds for clause in order.verb.clauses}
    texts = (str(values[-1]) for name, values in order.clauses.items() if is_text[name])
    return '"' not in text and any(re.search(r"[\d,(]|\.$", one) for one in texts)


def _size(verdict: Verdict) -> int:
    return sum(1 + len(one.orders[0].clauses) for one in verdict.understood)


def _parse_loosely(text: str, roster: Roster) -> Verdict:
    if len(text) > _LONGEST:
        return STORY
    wording = MarkedWording(re.sub(rf"(?i){re.escape(roster.author)}['’]s turn", "turn", text), roster)
    verdict = _without_reading(wording)
    verdict = read(wording) if verdict is None else verdict
    if not verdict.fault:
        return verdict
    # A later order for its unit mends a fault, however little else could be told of it.
    named = (
        name for one in wording.firm for fit in nearest(one.fits)[:1] if fit.kind == "unit" for name in fit.names
    )
    actors = verdict.fault.actors or tuple(filter(roster.is_own, named)) * (not verdict.fault.verb)
    return (
        STORY if re.fullmatch(_STAT_LINE, text) else replace(verdict, fault=replace(verdict.fault, actors=actors))
    )


def _without_reading(wording: MarkedWording) -> Verdict | None:
    """The verdict on what plainly gives no order."""
    roster, opening = wording.roster, int("article" in wording.roles(0))
    if "undo" in wording.roles(0) | wording.roles(1) and not wording.names_a_unit:
        return Verdict(takes_back=True)
    if _only_ends_the_turn(wording):
        return parse(END_TURN.name, roster)
    has_a_name = any(roster.names.has(word.text) and word.text not in small_words() for word in wording.words)
    has_a_number = any(word.text.isdigit() for word in wording.words[1:])
    if not (has_a_name or has_a_number or wording.verbs or wording.has_arrow or wording.has_role("everyone")):
        return STORY
    is_markup = len(wording) == 1 and all(
        one.is_misspelt and all(its.verb.subject for its in one.meanings) for one in wording.phrases(0)
    )
    if is_markup or any(one.start <= opening and one.end == len(wording) for one in wording.firm):
        return STORY
    own = list(filter(roster.names_own, wording.firm))
    if any("story label" in wording.roles(at) for at in range(wording.label_end)) and (
        "label" in wording.evidence or not wording.names_own(opening)
    ):
        return Verdict(reason=NOT_CLEARLY * bool(wording.has_arrow and own))
    before = [one for one in wording.firm if one.end <= next(iter(wording.verbs), 0)]
    if "foe_first" not in wording.evidence or not before or not all(map(roster.names_foe, before)):
        return None
    is_passive = any(wording.find(word, before[-1].end) < one.start for word in ("by", "from") for one in own)
    # `The Wolf leaves Puss with a Mangled Tail` may be an answer.
    verbs = (one.verb for at in wording.verbs for one in wording.phrases(at)[0].meanings)
    answers = (verb for verb in verbs if verb.timing == "answer" and verb.is_open_to)
    units = [fit.names[0] for one in own for fit in one.fits if fit.kind == "unit"]
    is_answered = any(roster.is_ready(unit, verb) for verb, unit in product(answers, units))
    return None if is_passive or is_answered else Verdict(reason="another player's unit" * bool(own))


def _only_ends_the_turn(wording: MarkedWording) -> bool:
    """In any of the ways of saying so, and with nothing else but a courtesy. No weight is to stand in its way."""
    start = int(wording[0] in listed("before an end of turn"))
    for phrase in wording.phrases(start):
        rest = {word.text for word in wording.words[phrase.end :]} - {".", "!", ","}
        is_an_end = not phrase.is_misspelt and any(one.verb is END_TURN for one in phrase.meanings)
        if is_an_end and rest <= listed("after an end of turn") - {"early"}:
            return True
    return False


def read(wording: MarkedWording) -> Verdict:
    if not (readings := list(Search(wording).best())):
        return Verdict(fault=Fault(NO_VERB.message))
    best, *rivals = readings
    if best.flaws:
        return explained(sorted((one for one in readings if one.flaws), key=_blame))
    if best.orders:
        others = [one for one in rivals if not one.flaws and _gist(one) != _gist(best)]
        if others or best.cost > DEAREST:
            choices = [_spelt(one.orders) for one in (best, *others) if one.orders]
            return _fault(_UNSURE if len(choices) == 1 else _TWO_WAYS, best.orders, choices)
    first_not = next((at for at in range(len(wording)) if "not" in wording.roles(at)), len(wording))
    drafts, is_instead = [one.draft for one in best.orders], any("instead" in one.marks for one in best.story)
    return Verdict(
        [
            Understood(
                one.orders,
                one.reading,
                one.slips,
                is_instead or not one.draft.marks.isdisjoint(("instead", "undo")),
            )
            for one in best.orders
            for _ in range(one.draft.times)
        ],
        reason=NOT_CLEARLY * (not best.orders and _may_be_an_order(wording, best.story[0], rivals)),
        has_more=bool(best.story) or any("strays" in one.marks for one in drafts),
        has_own_words=any(one.start is not None for draft in drafts for one in draft.every_filler),
        denied=[pair for story in best.story for pair in _denied(story, best, wording.roster)],
        denies_plainly=all(one.start < first_not or wording.roster.names_own(one) for one in wording.firm),
    )


def _blame(reading: Whole) -> float:
    """Of faults that are about as likely, the one to tell of blames least, and can offer a tag."""
    return reading.cost / 2 + len(reading.orders) + sum(1 + one.loses_words for one in reading.flaws)


def _may_be_an_order(wording: MarkedWording, story: Story, rivals: list[Whole]) -> bool:
    if "about_own" in story.marks:
        return "verb" in story.marks or len({one.end for one in wording.firm}) > 1 or bool(rivals)
    return any(not one.flaws for one in rivals)


def _denied(story: Story, reading: Whole, roster: Roster) -> list[tuple[str, str]]:
    """With no unit of its own, it is about that of the order beside it."""
    fits = nearest([fit for fit in story.actor.fits if fit.kind == "unit"] if story.actor else [])
    units = [name for fit in fits for name in fit.names if roster.is_own(name)]
    units = units or [name for one in reading.orders[:1] for name in one.actors if "own" not in story.marks]
    evidence = story.marks & EVIDENCE
    if evidence == {"nothing"}:
        return list(product(units, (name for name, verb in roster.lexicon.verbs.items() if verb.timing == "order")))
    verbs = sorted(story.denied) if evidence == {"not"} else [""] * (evidence - {"idle"} == {"staying"})
    return list(product(units, verbs))


def _gist(reading: Whole) -> Counter[str]:
    """Less what makes no other order of it: where a text ends, and what the rules fill in when it is left out."""
    return Counter(
        str((order.verb.name, order.subject, order.verb.timing == "answer" or order.target, name, numbers))
        for settled in reading.orders
        for order in settled.orders * settled.draft.times
        for name, values in [("", ()), *order.clauses.items()]
        for numbers in [[one for one in values if not isinstance(one, str)]]
        if name != USING[0]
    )


def explained(readings: list[Whole]) -> Verdict:
    orders = readings[0].orders
    if any(NO_VERB in one.flaws and len(one.flaws) > 1 for one in orders):
        return _fault(NO_VERB.message, orders, [])
    message = " ".join(dict.fromkeys(flaw.message for flaw in readings[0].flaws))
    if all(each := [one.offers for one in orders]):
        offers = [" ".join(one[min(n, len(one) - 1)] for one in each) for n in range(max(map(len, each)))]
        # `[retreat: Rifles]` lacks a place, or else it is `withdraw`.
        others = (order for one in readings if len(one.orders) == len(orders) == 1 for order in one.orders)
        offers += (offer for one in others if one.verb.is_final and one.draft.spelling for offer in one.offers)
        return _fault(message, orders, offers)
    forms = " and ".join(dict.fromkeys(one.verb.form for one in orders if one.flaws and one.draft.spelling))
    return _fault(message + f" Write it as {forms}." * bool(forms and "Write" not in message), orders, [])


def _spelt(orders: list[Settled]) -> str:
    return " ".join(one.reading for one in orders)


def _fault(message: str, orders: list[Settled], offers: list[str]) -> Verdict:
    faulty = next((one for one in orders if one.flaws), orders[0])
    actors = tuple(dict.fromkeys(name for one in orders for name in one.actors))
    verb = faulty.verb.name if NO_VERB not in faulty.flaws else ""
    fault = Fault(message, verb, actors, tuple(dict.fromkeys(offers)))
    if len(orders) == len(faulty.flaws) == len(faulty.unknown) == 1 and "guessed" not in faulty.draft.marks:
        [(blank, words)] = faulty.unknown.items()
        fault = replace(fault, unknown=(words, faulty.spelt({blank: [GAP]})))
    return Verdict(fault=fault)
