"""A bracket as a row of stretches, each an order or story: where one may begin and end, and what story may hold."""

from collections.abc import Callable, Iterator
from itertools import combinations

from msgspec.structs import replace

from postkit.orders.english import small_words
from postkit.orders.marks import FURTHEST_VERB, MarkedWording
from postkit.orders.readings import (
    CORRECTING,
    DOUBTS,
    EVIDENCE,
    NO_MARKS,
    NO_VERB,
    USING,
    Blank,
    Draft,
    Filler,
    Flaw,
    Marks,
    Reading,
    Step,
    Story,
    marks_of,
)
from postkit.orders.settled import Settled

_NEED_NO_WORD = ("move", "attack")
_OPENINGS = EVIDENCE | {"own", "verb", "article", "they"}
"""With one of these, a stretch may begin where nothing sets it apart."""
_NOTED = CORRECTING | {"own", "foe", "place", "sure", "tag_word", "unknown", "hedge", "instead", "polite"}


def beginnings(wording: MarkedWording, reading: Reading[None]) -> Iterator[Step]:
    at, verbs, before = reading.at, wording.roster.lexicon.verbs, reading.before
    last = [before.verb.name] if isinstance(before, Draft) else []
    for name in dict.fromkeys((*wording.verbs_between(at, at + FURTHEST_VERB), *_NEED_NO_WORD, *last)):
        if name in verbs and wording.roster.may_use(verbs[name]):
            draft = Draft(verbs[name], marks=reading.roles & {"instead"})
            yield Step("begin", Reading(at, draft, reading.done), marks_of(same=name in last))
    if not (isinstance(before, Story) or "cut" in reading.roles or (not at and _opens_as_a_tag(wording))):
        yield Step("begin story", Reading(at, Story(at, NO_MARKS if at else wording.evidence), reading.done))


def _opens_as_a_tag(wording: MarkedWording) -> bool:
    """Or as one of its clauses."""
    is_a_clause = any(one.is_a_clause and not one.roles for one in wording.phrases(0)[:1])
    is_filled = is_a_clause and wording.marks(1) & {"name", "number"} and "?" not in wording.text
    return bool(is_filled) or ("tag_word" in wording.marks(0) and wording.is_formal)


def may_end(wording: MarkedWording, at: int) -> bool:
    """Whatever sets two stretches apart belongs to the first."""
    return wording.roles(at).isdisjoint(("break", *CORRECTING))


def early_ends(wording: MarkedWording, reading: Reading[Draft], is_cut: bool) -> Iterator[Step]:
    """Of an order that more follows. Settling it is slow, so that waits until the end proves worth following."""
    at, draft, roles = reading.at, reading.draft, reading.roles
    marks = wording.marks_for(draft.verb.name, at)
    is_set_apart = "break" in wording.roles(at - 1) or roles & CORRECTING
    # An unknown word before a verb may be its subject, and the writer's own words do not stop for one.
    is_unsure = ("strays" in roles and "verb" in marks) or (
        reading.last and draft.fillers[reading.last][-1].start is not None
    )
    is_a_start = (
        draft.fillers.keys() - {"actors"}
        and marks & (_OPENINGS - {"article"} if "words" in roles else _OPENINGS)
        and not is_unsure
    )
    goes_on = marks >= {"its_clause", "tag_word"} or not may_end(wording, at)
    if (draft.spelling or draft.fillers) and (is_set_apart or is_a_start) and not goes_on:
        yield Step("end", replace(reading, roles=roles | marks_of(ended=True, cut=is_cut)))
        if "undo" in roles or roles >= {"instead", "oops"}:
            # `Never mind the oppose` is about an earlier bracket.
            yield Step("start again", Reading(at, None, reading.done, marks_of(instead=not draft.fillers)))


def in_story(wording: MarkedWording, reading: Reading[Story]) -> Step:
    """The reading's roles are the evidence in this clause of it."""
    at, story, marks = reading.at, reading.draft, wording.marks(reading.at)
    if end := wording.quote_end(at):
        return Step("story speech", reading.after(end, marks=story.marks | {"speech"}))
    end, is_sure = wording.item_end(at), "sure" in marks
    name = next((one for one in wording.mentions(at) if one.end == end and one.is_firm), None)
    if name and wording.is_a_verb(name) and not is_sure:
        name, marks = None, marks - {"own", "foe"}
    # A unit may be called Hope, and in `with a roar` nobody roars.
    evidence = NO_MARKS if is_sure or "article" in wording.roles(at - 1) else marks & EVIDENCE - {"label"}
    is_a_verb = at in wording.verbs and not (is_sure or wording.roles(at))
    is_actor = name and wording.roster.names_own(name) and not (story.actor or evidence or reading.roles)
    denied = wording.verbs_between(at, at + 1) if is_a_verb and "not" in reading.roles else ()
    noted = marks_of(
        verb=is_a_verb,
        order=(is_a_verb or (story.actor and "choice" in marks and (is_sure or end > at + 1)))
        and (evidence | reading.roles) <= {"idle", "staying"},
        destination=at > 1 and "bound" in wording.roles(at - 1) and isinstance((wording.place(at) or [0])[0], str),
        goes_on=is_a_verb and reading.done and at == story.start,
        about_own="own" in marks and (is_sure or (name and not at)),
    )
    noted |= story.marks | evidence | marks & _NOTED
    step = reading.after(
        end, marks=noted, actor=name if is_actor else story.actor, denied=story.denied.union(denied)
    )
    kind = "evidence" if evidence else next((one for one in ("own", "verb", "foe", "name") if one in marks), "word")
    # In `but not 3 attack`, it is not the attack that is denied.
    lasting = (
        NO_MARKS
        if "break" in marks
        else reading.roles - {"not"}
        if is_sure or wording[at].isdigit()
        else reading.roles
    )
    return Step(f"story {kind}", replace(step, roles=lasting | evidence))


def story_ends(wording: MarkedWording, reading: Reading[Story]) -> Iterator[Step]:
    marks, is_last = reading.draft.marks, reading.at == len(wording)
    ended = Reading(reading.at, None, (*reading.done, reading.draft))
    if is_last and not reading.draft.start:
        # Evidence covers its own clause, or all if it shows who speaks or that nothing is decided.
        if marks & {"label", "foe_first", "unreal", "question"} or (marks & EVIDENCE and "order" not in marks):
            is_a_lead_in = (
                marks & EVIDENCE == {"label"} and marks >= {"about_own", "foe"} and "!" not in wording.text
            )
            is_an_order = marks >= {"polite", "verb"} or ("order" in marks and is_a_lead_in)
        else:
            is_aimed = marks & {"own", "foe"} or marks >= {"tag_word", "idle"}
            is_an_order = bool(marks & {"about_own", "destination"} or ("order" in marks and is_aimed))
        yield from () if is_an_order else [Step("all story", ended)]
    elif is_last or ("break" in wording.roles(reading.at - 1) and may_end(wording, reading.at)):
        # Beside an order, story casts no doubt and hides no other.
        doubts = CORRECTING | {"label"} | (NO_MARKS if "remark" in marks else DOUBTS)
        if marks & EVIDENCE and not marks & doubts and not ("sure" in marks and marks & {"order", "goes_on"}):
            yield Step("story ends", ended)


def order_ends(
    wording: MarkedWording, reading: Reading[Draft], settle: Callable[[Draft], Settled]
) -> Iterator[Step]:
    """In `Rifles charge the Tank and hit it`, the second order has the first's unit, and may have its target."""
    draft, before = reading.draft, reading.before
    clauses = {blank[0] for blank in draft.fillers if isinstance(blank, tuple)}
    texts = {str(one.what).lower() for one in draft.every_filler if one.start is not None}
    is_empty = before and not (draft.spelling or draft.fillers)
    if is_empty or texts & small_words() or not clauses <= draft.verb.unannounced.union(draft.cued):
        return
    lent = {blank: its for blank, its in _lent(wording, draft, before).items() if blank not in draft.fillers}
    optional = [blank for blank in lent if blank != "actors"]
    for left in (some for size in range(len(optional) + 1) for some in combinations(optional, size)):
        kept = {blank: its for blank, its in lent.items() if blank not in left}
        whole = replace(draft, fillers=kept | draft.fillers)
        settled = settle(whole := replace(whole, flaws=(*draft.flaws, *_flaws_as_a_whole(whole, reading))))
        is_same = (
            isinstance(before, Draft) and before.verb is draft.verb and settle(before).reading == settled.reading
        )
        facts = marks_of(
            kept_actors="actors" in kept,
            kept_targets="targets" in kept,
            kept_means=USING in kept,
            left_targets="targets" in left,
            unready=not settled.is_likely,
            no_verb=NO_VERB in whole.flaws,
            flaws=len(settled.flaws) > 1,
            unknown=settled.unknown,
            again=is_same,
        )
        choice = "flawed" if len(settled.flaws) > len(draft.flaws) + len(settled.unknown) else "sound"
        step = Reading(reading.at, None, (*reading.done, whole), reading.roles)
        yield Step(choice + " verbless" * (not draft.spelling), step, facts | draft.marks)


def _lent(wording: MarkedWording, draft: Draft, before: Draft | Story | None) -> dict[Blank, tuple[Filler, ...]]:
    if not isinstance(before, Draft):
        return {"actors": (Filler(before.actor),)} if before and before.actor else {}
    verb, target = draft.verb, draft.verb.target
    refers_back = (
        "them" in draft.marks or not draft.spelling or (verb.target_required and "actors" not in draft.fillers)
    )
    suits = target and any(
        wording.roster.suiting(one, target, bool(target.helps)) for one in before.mentions("targets")
    )
    # In `and cannon fire on the Tank`, the unit is unknown.
    wanted = {
        "actors": verb.subject and "has_a_subject" not in draft.marks,
        "targets": refers_back and suits,
        USING: before.verb is verb,
    }
    return {blank: fillers for blank, fillers in before.fillers.items() if wanted.get(blank)}


def _aims(roles: Marks, verb: str) -> bool:
    """With no verb, `to the Ford` is a move and `on the Tank` an attack, but `at the Ford` is neither."""
    return "with" not in roles and (
        "toward" not in roles or "arrow" in roles or ("bound" if verb == "move" else "within") in roles
    )


def _flaws_as_a_whole(whole: Draft, reading: Reading[Draft]) -> Iterator[Flaw]:
    """`whole` is the reading's draft, with all that it has been lent."""
    verb, has_strays, before = whole.verb, "strays" in whole.marks, reading.before
    if "undo" in reading.roles and whole.fillers:
        yield Flaw("It seems to take itself back.")
    if not whole.spelling:
        # `Rifles to the Orchard`, `Mage: Fireball at B4`, or the second half of `[move: A -> X, B -> Y]`.
        is_the_same = isinstance(before, Draft) and before.verb is verb
        names_a_thing = not reading.draft.fillers.keys().isdisjoint(("actors", "targets"))
        says_more = len(whole.fillers) > 1 and (names_a_thing or bool(before and "plural" in before.marks))
        is_aimed = verb.name in _NEED_NO_WORD and all(
            _aims(one.roles, verb.name) for one in whole.fillers.get("targets", ())
        )
        is_plain = (
            (is_the_same or (is_aimed and "them" not in whole.marks))
            and says_more
            and whole.marks.isdisjoint(("strays", "passive"))
        )
        yield from () if is_plain or USING in reading.draft.fillers else [NO_VERB]
    elif has_strays and (verb.is_final or not whole.fillers):
        yield Flaw(f"If that is `{verb.name}`, write it with no other words.")
    elif verb.subject and not (verb.subject_required or whole.fillers or "tagged" in whole.marks):
        # `[forget it]` does not cancel every order.
        yield Flaw(f"If that is `{verb.name}`, say so.", loses_words=False)
