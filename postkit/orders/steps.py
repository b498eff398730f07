"""Inside an order, each part that the next word may have. Which is likeliest is for the weights to say."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from postkit.engine.refusals import Refused
from postkit.engine.verbs import Part
from postkit.orders.english import small_words
from postkit.orders.lexicon import Meaning, Phrase
from postkit.orders.marks import MarkedWording
from postkit.orders.names import Fit, Mention
from postkit.orders.readings import (
    CORRECTING,
    DOUBTS,
    EVERY_HIT,
    NO_MARKS,
    ONESELF,
    Blank,
    Draft,
    Filler,
    Flaw,
    Marks,
    Reading,
    Step,
    filled,
    flawed,
    marks_of,
)

_NOT_AIMED = frozenset(("from", "via", "means"))
_DIRECTIONS = _NOT_AIMED | {"toward", "within", "bound", "arrow"}
_NUMBERS = frozenset(("number", "signed number", "numbers"))
_SIGNS = {"-": "-", "minus": "-", "+": "+"}
_EVERYDAY = frozenset(("idle", "staying", "someone", "story label", "order label"))
_WEIGHTY = CORRECTING | {"instead", "twice", "thrice"}
"""A phrase with one of these is never taken a word at a time."""
_IMPLIED = frozenset(["implied"])
_SPARE = "It is not clear what {} has to do with it."


def steps(wording: MarkedWording, reading: Reading[Draft]) -> Iterator[Step]:
    at = reading.at
    # The word before a tag's colon is its verb, if it can be one.
    labels = (one for one in wording.phrases(0) if one.end == wording.label_end and not one.is_misspelt)
    if not at and any(one.meanings for one in labels) and not wording.mentions(0):
        every = (step for one in wording.phrases(0) for step in _as_phrase(wording, reading, one))
        yield from (step for step in every if step.choice == "verb")
        return
    for phrase in wording.phrases(at):
        yield from _as_phrase(wording, reading, phrase)
    for mention in wording.mentions(at):
        yield from _as_name(wording, reading, mention)
    if place := wording.place(at):
        yield from _as_place(wording, reading, *place)
    if wording.words[at].number:
        yield from _as_number(wording, reading)
    yield from _as_nothing(wording, reading)


def blanks(wording: MarkedWording, reading: Reading[Draft]) -> Iterator[tuple[Blank, Part]]:
    """Those that the next thing could fill. A clause needs a cue, unless the verb's usual form has it."""
    draft, verb = reading.draft, reading.draft.verb
    # The Tank may be attacked by the Rifles, but if it attacks them then they do not act.
    if verb.subject and ("aimed_first" not in draft.marks or reading.roles & {"means", "from", "and"}):
        yield "actors", verb.subject
    if verb.target and (verb.timing == "answer" or not reading.roles & _NOT_AIMED):
        yield "targets", verb.target
    announced = verb.unannounced.union(draft.cued, wording.cues_from(reading.at))
    for clause in verb.clauses:
        if clause.name in announced:
            yield from (((clause.name, place), part) for place, part in enumerate(clause.parts))


def _filling(
    reading: Reading[Draft], blank: Blank, what: Mention | str, end: int, kind: str, facts: Marks = NO_MARKS
) -> Iterator[Step]:
    """A blank that is full takes a correction, or more of a list."""
    earlier, filler = reading.draft.fillers.get(blank, ()), Filler(what, reading.roles)
    choice, facts = f"{blank if isinstance(blank, str) else 'clause'} {kind}", facts | reading.draft.cueing(blank)
    if not earlier or earlier[0].roles == _IMPLIED:
        yield Step(choice, filled(reading, blank, end, filler), facts)
    elif reading.roles & CORRECTING:
        yield Step("correct", filled(reading, blank, end, filler), facts | marks_of(last=reading.last == blank))
    elif reading.last == blank and kind not in ("choice", "number") and _is_a_list(reading.roles):
        yield Step(f"more {choice}", filled(reading, blank, end, *earlier, filler), facts)


def _is_a_list(roles: Marks) -> bool:
    """By what stands between two things."""
    return "stop" not in roles and ("and" in roles or "words" not in roles)


def _as_phrase(wording: MarkedWording, reading: Reading[Draft], phrase: Phrase) -> Iterator[Step]:
    draft, end = reading.draft, phrase.end
    facts = marks_of(short=end < wording.phrases(reading.at)[0].end, long=end > reading.at + 1)
    for meaning in phrase.meanings:
        if meaning.verb is draft.verb and _may_be_the_verb(wording, reading, phrase, meaning):
            more = marks_of(
                suggested=meaning.is_only_suggested, implies=meaning.clause, sole=not phrase.meanings[1:]
            )
            choice = "verb again" if draft.spelling else "verb"
            yield Step(choice, _with_verb(wording, reading, meaning, end), facts | more)
    for clause in draft.verb.clauses:
        if clause.name in phrase.cues:
            cued = (*(name for name in draft.cued if name != clause.name), clause.name)
            step = replace(reading.after(end, cued=cued), roles=phrase.roles & {"means"} | {"cue"})
            more = marks_of(again=clause.name in draft.cued, filled=(clause.name, 0) in draft.fillers)
            yield Step("cue", step, facts | more | {clause.name, "named" if phrase.cues[clause.name] else "hinted"})
    if (target := draft.verb.target) and "targets" not in draft.fillers:
        if "self" in phrase.roles:
            yield Step("self", filled(reading, "targets", end, Filler(ONESELF)))
        elif target.among and "every hit" in phrase.roles:
            yield Step("self", filled(reading, "targets", end, Filler(EVERY_HIT)))


def _may_be_the_verb(wording: MarkedWording, reading: Reading[Draft], phrase: Phrase, meaning: Meaning) -> bool:
    draft, marks = reading.draft, wording.marks(reading.at)
    # After its target, `using` is a clause.
    is_a_clause = any(phrase.cues.get(one.name) for one in draft.verb.clauses)
    is_listed = (draft.spelling or reading.done) and "capital" in marks and _is_an_item(wording, reading)
    if not meaning.is_own_name and (is_listed or marks >= {"sure", "capital"}):
        return False
    if draft.spelling or (is_a_clause and "targets" in draft.fillers):
        return not is_a_clause
    # In `creaks onto the Road and attempts`, the place is another order's.
    if "with" in reading.roles and reading.last == "targets" and "actors" in draft.fillers:
        return False
    if phrase.is_past and "passive" not in reading.roles and (reading.done or not wording.is_formal):
        return False
    # `Rockets` and `mortars` are units, where the author has such and one is due.
    is_due = not reading.done and ("actors" not in draft.fillers or "and" in reading.roles)
    return meaning.is_own_name or not (is_due and marks >= {"own", "-s"} and "faint" not in marks)


def _with_verb(wording: MarkedWording, reading: Reading[Draft], meaning: Meaning, end: int) -> Reading[Draft]:
    draft, at = reading.draft, reading.at
    if meaning.is_only_suggested and not draft.spelling:
        reading = flawed(reading, end, Flaw(f"`{wording.written(at, end)}` is no tag.", loses_words=False))
    # `Rifles fail to attack`, and `avoid attacking`.
    is_governed = reading.roles & {"strays", "break"} == {"strays"} and (
        wording[at - 1] == "to" or wording[at].endswith("ing")
    )
    if is_governed and meaning.verb.timing == "order" and "actors" in draft.fillers and not draft.spelling:
        reading = flawed(reading, end, Flaw("It is not clear that this is an order.", loses_words=False))
    clause, _, text = meaning.clause.partition(" ")
    marks = marks_of(
        singular="actors" in draft.fillers and re.search("[^s]s$", wording[at]),
        tagged=meaning.is_own_name,
        plural=wording[at] == f"{meaning.spelling}s" and meaning.verb.timing == "answer",
        guessed=at not in wording.verbs,
        has_a_subject=not draft.spelling
        and "strays" in reading.roles
        and ("article" in reading.roles or not wording.roles(at - 1)),
        aimed_first=list(draft.fillers) == ["targets"] and not draft.spelling,
    )
    step = reading.after(
        end,
        spelling=meaning.spelling if meaning.is_own_name else draft.spelling or meaning.spelling,
        cued=(*draft.cued, *filter(None, [clause])),
        fillers=({(clause, 0): (Filler(text, _IMPLIED),)} if text else {}) | draft.fillers,
        marks=draft.marks | marks,
    )
    return replace(step, roles=reading.roles & CORRECTING | wording.roles(at) & {"from"} | {"verb"})


def _as_nothing(wording: MarkedWording, reading: Reading[Draft]) -> Iterator[Step]:
    """Whatever was recognised may be spare, which is a flaw. Only some of it may be passed over."""
    at, draft, marks, longest = reading.at, reading.draft, wording.marks(reading.at), wording.roles(reading.at)
    # In `Consequences "Shaken" and "Pinned"`, neither is speech.
    if (end := wording.quote_end(at)) and not wording.roster.takes_text(draft.verb):
        yield Step("speech", replace(reading, at=end), marks_of(long=end - at > 5))
    objection = _objection(wording, reading, longest)
    kind = next((one for one in ("name", "verb", "cue") if one in marks), "")
    if objection or kind or "number" in marks:
        end = wording.item_end(at)
        yield Step("spare", flawed(reading, end, Flaw((objection or _SPARE).format(wording.written(at, end)))))
    phrases, is_a_word = [one for one in wording.phrases(at) if not one.is_misspelt], wording[at][0].isalpha()
    passable = {at + 1: NO_MARKS} | {one.end: one.roles for one in phrases if one.roles and longest}
    for end, roles in () if objection else passable.items():
        if roles == longest or not (longest & _WEIGHTY or _objection(wording, reading, roles)):
            said = roles or marks_of(strays=is_a_word and marks.isdisjoint(("-ly", "player")))
            since = reading.roles - (_DIRECTIONS if roles & _DIRECTIONS and "break" not in roles else NO_MARKS)
            since |= said | marks_of(words=is_a_word and "instead" not in roles)
            step = replace(reading, at=end, roles=since, draft=replace(draft, marks=draft.marks | said))
            facts = marks_of(short=phrases and end < phrases[0].end)
            yield Step(f"pass {kind or ('word' if roles else 'stray')}", step, facts)


def _objection(wording: MarkedWording, reading: Reading[Draft], roles: Marks) -> str:
    """Why the next word cannot be passed over, whatever the weights say. `{}` stands for it."""
    at, draft, marks = reading.at, reading.draft, wording.marks(reading.at)
    # In `with a roar` and `lays smoke`, nobody roars or smokes.
    is_an_object = "strays" in reading.roles and "idle" in roles and wording[at - 1] != "to"
    is_too_soon = not (draft.spelling or is_an_object or "article" in wording.roles(at - 1))
    is_no_order = roles & {"past", "idle"} or ("possible" in roles and not draft.fillers)
    if roles & DOUBTS or "not" in roles or (is_too_soon and is_no_order):
        return "With `{}` in it, it is not one plain order."
    # A name may be in quotes. Anything else in them is speech or the writer's own, and is taken whole.
    end = None if wording.is_in_quotes(at) else wording.quote_end(at)
    is_quoted = end and all(one.end < end - 1 for one in wording.mentions(at + 1))
    if "sure" in marks or "everyone" in roles or is_quoted or ("number" in marks and _is_counting(wording, at)):
        return _SPARE
    if _is_an_item(wording, reading):
        return "There is nothing in this battle called {}."
    is_a_clause = any(one.cues and one.end > at + 2 for one in wording.phrases(at))
    if not roles and (is_a_clause or ("tag_word" in marks and (not at or "break" in wording.roles(at - 1)))):
        return "`{}` has no part in this order."
    if marks >= {"label", "unknown"} and not any(place < wording.label_end for place in wording.verbs):
        return "`{}` is no tag."
    if "capital" in marks and roles <= {"idle"} and not (draft.spelling and "player" in marks):
        return _SPARE if "name" in marks else "There is nothing in this battle called {}."
    return ""


def _is_an_item(wording: MarkedWording, reading: Reading[Draft]) -> bool:
    """In a list, `Hope` and `hammer` stand for someone, whatever else they mean."""
    at, before, after = reading.at, wording.marks(reading.at - 1), wording.marks(reading.at + 1)
    if not wording[at].isalpha() or wording[at] in small_words() or wording.roles(at) - _EVERYDAY:
        return False
    if not at:
        return "with" in after and wording.names_own(2) and not wording.has_verb(0)
    is_marked = "capital" in wording.marks(at) and after & {"edge", "and", "arrow"}
    is_an_actor = reading.last == "actors" and ("arrow" in after or ("with" in before and "tag_word" in after))
    return "and" in before and bool(is_marked or is_an_actor) and not wording[at].endswith("ly")


def _is_counting(wording: MarkedWording, at: int) -> bool:
    """`Two squads` and `I Corps` say which units. `Nine pounds of iron`, `the big one` and `first move` do not."""
    word, following = wording.words[at], wording.marks(at + 1)
    if word.text == "i" or wording.item_end(at) > at + 1:
        return word.text == "i" and "capital" in following
    if word.text.isdigit() or following & {"name", "someone"}:
        return True
    return word.is_ordinal if "unknown" in following else not wording.roles(at)


def _as_name(wording: MarkedWording, reading: Reading[Draft], mention: Mention) -> Iterator[Step]:
    roster, draft, end, actors = wording.roster, reading.draft, mention.end, reading.actors
    for blank, part in blanks(wording, reading):
        suits = roster.suiting(mention, part, may_help=bool(part.helps))
        if not _may_fill(wording, reading, mention, suits if part.choices else []):
            continue
        # `attempt to restart the pumps` is not aimed at the Pump Hall.
        is_aimed = reading.roles & {"toward", "break"} and "strays" not in reading.roles
        is_unasked = blank == "targets" and not (draft.verb.target_required or is_aimed)
        if (
            is_unasked
            and "words" in reading.roles
            and mention.text.islower()
            and any(fit.kind == "place" and not fit.is_whole for fit in suits)
        ):
            continue
        if part.choices and suits:
            has_it = actors and not _names(suits).isdisjoint(part.choices(roster.battle, actors))
            facts = wording.of_a_name(mention, suits) | marks_of(has_it=has_it)
            yield from _filling(reading, blank, mention.text, end, "choice", facts)
        elif suits or (isinstance(blank, str) and all(fit.kind != "choice" for fit in mention.fits[:1])):
            kind = suits[0].kind if suits else "wrong"
            yield from _filling(reading, blank, mention, end, kind, wording.of_a_name(mention, suits))
    places = (wording.spelt(name) for fit in mention.fits if fit.kind == "place" for name in fit.names)
    yield from _as_whereabouts(wording, reading, {place for place in places if isinstance(place, str)}, end)
    # A name may say again what the order has, or what it does this with, or whose roll it answers.
    named, said = _names(mention.fits), [one.what for one in draft.every_filler]
    means = (draft.verb.means(roster.battle.units[one]) for one in actors if draft.verb.means)
    is_said = any(
        one.lower() == mention.text.lower()
        if isinstance(one, str)
        else any(named >= set(fit.names) for fit in one.fits)
        for one in said
    )
    if is_said or not named.isdisjoint(means):
        yield Step("repeat", replace(reading, at=end), wording.of_a_name(mention, mention.fits))
    elif (
        draft.verb.timing == "answer"
        and not draft.verb.target
        and mention.is_firm
        and not roster.names_own(mention)
    ):
        yield Step("about", reading.after(end), wording.of_a_name(mention, mention.fits))


def _names(fits: list[Fit]) -> set[str]:
    return {name for fit in fits for name in fit.names}


def _may_fill(wording: MarkedWording, reading: Reading[Draft], mention: Mention, choices: list[Fit]) -> bool:
    draft, end = reading.draft, mention.end
    # `[attack -> Tank]` and `[Tank attacks]` say nothing of the Attack Helicopter.
    is_listed = "with" not in reading.roles or reading.last == "actors"
    is_due = "toward" in reading.roles or (is_listed if draft.spelling else wording.has_verb(end))
    if wording.is_a_verb(mention) and not (choices or is_due):
        return False
    # With nothing between them, only a sure name adds to a list.
    is_faint = wording.marks(reading.at) & {"own", "faint", "sure"} == {"own", "faint"}
    if is_faint and reading.last == "actors" and not (reading.roles or choices):
        return False
    if wording[end] == "'s" and all(fit.kind == "place" for fit in mention.fits):
        return False
    # `; with Good at hiding` does not invoke Good visibility.
    if choices and wording.opens_a_field(reading.at) and not any(fit.is_whole for fit in choices):
        return bool(wording.marks(end) & {"edge", "break", "tag_word"})
    # `Rifles 9` is not all the Rifles and a spare number, unless a number could be something else.
    has_a_use = wording.roster.lexicon.place_pattern or draft.verb.timing == "answer"
    is_cut = any(not one.fits and one.end > end for one in wording.mentions(reading.at))
    return not is_cut or bool(has_a_use) or "measure" in wording.roles(end + 1)


def _as_whereabouts(wording: MarkedWording, reading: Reading[Draft], places: set[str], end: int) -> Iterator[Step]:
    """`from the Mill`, `the Tank at the Ford` and `via the Bridge` say nothing more, if they are true."""
    draft, roles, units = reading.draft, reading.roles, wording.roster.battle.units
    slot: Blank = "targets" if reading.last == "targets" and "from" not in roles else "actors"
    leads_on = "bound" in wording.roles(end + (wording[end] == "then")) and "targets" not in draft.fillers
    is_on_the_way = "via" in roles or (leads_on and "from" not in roles)
    # An attack from a place may well follow a move to it.
    if places and (is_on_the_way if draft.verb.name == "move" else "from" in roles and reading.done):
        yield Step("on the way", reading.after(end, reading.last))

    def is_there(name: str) -> bool:
        return units[name].at in places and units[name].state != "reserve"

    # A move `to the Sappers in the Church` could be to either.
    is_said = roles & {"from", "within"} and (slot, draft.verb.name) != ("targets", "move")
    for mention in draft.mentions(slot)[-1:] if places and is_said else ():
        fits = (replace(fit, names=list(filter(is_there, fit.names))) for fit in mention.fits if fit.kind == "unit")
        if there := [fit for fit in fits if fit.names]:
            *others, last = draft.fillers[slot]
            narrowed = (*others, replace(last, what=replace(mention, fits=there)))
            yield Step("whereabouts", reading.after(end, reading.last, fillers=draft.fillers | {slot: narrowed}))


def _as_place(wording: MarkedWording, reading: Reading[Draft], place: str | Refused, end: int) -> Iterator[Step]:
    # `Squad 1, 2, 3` is three squads.
    actors = reading.draft.mentions("actors")[-1:] if reading.last == "actors" else []
    is_numbered = any(one.text[-1].isdigit() or any(fit.is_group for fit in one.fits) for one in actors)
    if is_numbered and not reading.roles & _DIRECTIONS and not wording[reading.at].isalpha():
        return
    for blank, part in blanks(wording, reading):
        if "place" in part.holds and isinstance(place, str):
            yield from _filling(reading, blank, place, end, "point")
        elif "place" in part.holds:
            yield from _filling(flawed(reading, reading.at, Flaw(str(place))), blank, part.name, end, "wrong")
    yield from _as_whereabouts(wording, reading, {str(place)}, end)


def _as_number(wording: MarkedWording, reading: Reading[Draft]) -> Iterator[Step]:
    at, end, word = reading.at, reading.at + 1, wording.words[reading.at]
    has_a_sign = re.search(r"(?<![\w.])[-+−–]$", wording.text[: word.start])
    for blank, part in blanks(wording, reading) if word.text not in ("i", "v", "x") else ():
        if _NUMBERS.intersection(part.holds):
            sign = _SIGNS.get(wording[at - 1], "") if has_a_sign or "signed number" in part.holds else ""
            kind = "numbers" if "numbers" in part.holds else "number"
            yield from _filling(reading, blank, sign + word.number, end, kind)
        elif part.among:
            yield from _filling(reading, blank, word.number, end, "roll")
    if "measure" in wording.roles(end) or (reading.draft.verb.timing == "answer" and "article" in reading.roles):
        yield Step("remark", replace(reading, at=end))
