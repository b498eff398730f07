"""Whether words that hold a verb, and are no order, were plainly meant as one."""

from postkit.reading.loose import english
from postkit.reading.loose.known_names import Names
from postkit.reading.loose.meaning import Meaning, standing
from postkit.reading.loose.parser import Parse
from postkit.reading.loose.phrases import holds_names, holds_units
from postkit.reading.loose.slips import closest, slip_of
from postkit.reading.loose.verdicts import UNCLEAR, Verdict

NAMED = ("good", "several", "misspelt")
"""How a blank stands when its words point to a name that could be there."""


def is_anothers(meaning: Meaning) -> bool:
    """A whole order, but for whose unit it is. In `[attack the Tank]` the Tank is no actor."""
    sketch, roster = meaning.sketch, meaning.roster
    is_actor = sketch.subject_start < sketch.verb.start or sketch.lead or not meaning.verb.target
    # A full name wins over a short one, but then the author may well have meant their own.
    could_be_own = any(roster.is_own(name) for item in sketch.subject for name in roster.units.holding(item.text))
    return bool(not meaning.flaws and standing(meaning.subject) == "misplaced" and is_actor and not could_be_own)


def of_formal(parse: Parse, meaning: Meaning) -> Verdict | None:
    """It begins `[verb:`, as stat lines and captions do too."""
    words, verb, after = parse.words, meaning.verb, meaning.sketch.verb.end + 1
    is_named = any(
        one.item.kind == "name" or one.standing == "misspelt" for one in meaning.subject + meaning.target
    )
    is_figure = words.kind(after) == "number" or (words.kind(after) == "mark" and words.kind(after + 1) == "number")
    if "->" in words.all or (meaning.flaws == 1 and standing(meaning.target) == "good"):
        return slip_of(parse, meaning)
    # A name may begin with a figure too, as 152mm Howitzer does, and no stat line has a clause.
    has_actor = any(one.standing in NAMED and not one.item.text.isdigit() for one in meaning.subject)
    if is_figure and verb.subject and holds_units(verb.subject) and not (has_actor or meaning.sketch.clauses):
        may_be_meant = parse.text[0].islower() or not verb.target or _mentions_any(parse)
        return UNCLEAR if may_be_meant and words.all.count(":") == 1 else None
    is_the_gms = verb.gm_only and parse.roster.may_rule
    is_meant = is_named or is_the_gms or parse.text[0].islower() or ";" in words.all or after >= len(words)
    return slip_of(parse, meaning) if is_meant or verb.timing == "step" else UNCLEAR


def of_its_shape(parse: Parse) -> Verdict | None:
    """What opens with a verb's own name and has a tag's marks is never prose, whatever stands for its names."""
    words = parse.words
    first = [m for m in parse.meanings if not m.sketch.verb.start and m.sketch.verb.form == "name"]
    if not first or ":" in words.all[first[0].sketch.verb.end + 1 :] or parse.is_only_a_name():
        return None
    meaning = closest(first)
    if ";" not in words.all and "->" not in words.all:
        return UNCLEAR if meaning.verb.is_final or (parse.text[0].islower() and _mentions_any(parse)) else None
    after_marks = (words[n + 1] for n, word in enumerate(words.all) if word == ";")
    has_a_clause = any(parse.roster.verbs.clauses_opened_by(meaning.verb, word) for word in after_marks)
    return slip_of(parse, meaning) if has_a_clause or "->" in words.all or parse.text[0].islower() else UNCLEAR


def of_known_verb(parse: Parse, meaning: Meaning) -> Verdict | None:
    words, sketch, at = parse.words, meaning.sketch, meaning.sketch.verb
    subject, target = standing(meaning.subject), standing(meaning.target)
    has_arrow, has_target = "->" in words.all, target in NAMED
    if at.verb.subject and not holds_names(at.verb.subject):
        return UNCLEAR
    if at.form == "doubtful" and not has_arrow and parse.text[0].isupper() and not at.start:
        # `[Movie: Tank Girl]`
        is_meant = subject in NAMED and (not meaning.flaws or has_target or ";" in words.all)
        return slip_of(parse, meaning) if is_meant else None
    is_interrupted = sketch.strays_before_verb or (
        at.start and any(one.standing == "unknown" for one in meaning.subject[1:])
    )
    is_radio = (words[1] == ":" and at.start > 2 and subject != "good") or meaning.strays[-1:] == ["over"]
    if is_interrupted or is_radio or "?" in words.all:
        return (
            UNCLEAR if has_target and (subject in NAMED or (words[1] == ":" and names_own_unit(parse, 2))) else None
        )
    if subject in NAMED:
        return _with_own_actor(parse, meaning)
    if has_arrow:
        is_meant = (at.form == "name" and not at.start) or has_target or subject == "misplaced"
        return slip_of(parse, meaning) if is_meant else None
    return _without_own_actor(parse, meaning)


def _is_talk(parse: Parse, meaning: Meaning) -> bool:
    return "!" in parse.words.all or meaning.sketch.verb.form == "ing"


def _with_own_actor(parse: Parse, meaning: Meaning) -> Verdict | None:
    words, at, actor = parse.words, meaning.sketch.verb, meaning.sketch.subject[-1].text
    if words.kind(at.end + (words[at.end] == ":")) == "number" and words.kind(at.start - 1) == "mark":
        # `[Rifles 1: Move 6, Attack 3]`
        return None if meaning.flaws > 1 else UNCLEAR
    if not meaning.flaws or standing(meaning.target) in NAMED or "->" in words.all or ";" in words.all:
        return slip_of(parse, meaning)
    # `[rifle fire]` and `[Drone strike]` are things, where `[Drone strikes]` and `[Rifles fire]` are deeds.
    is_an_actor = (
        actor[-1].isdigit() or (actor[0].isupper() and actor.endswith("s")) or parse.roster.units.is_full(actor)
    )
    is_a_deed = is_an_actor or not at.start or words[at.start].endswith("s")
    is_short = len(words) - at.end < 7 and not words[len(words) - 1].endswith("ly")
    is_meant = is_a_deed and is_short and at.form != "doubtful" and not _is_talk(parse, meaning)
    return slip_of(parse, meaning) if is_meant else UNCLEAR


def _without_own_actor(parse: Parse, meaning: Meaning) -> Verdict | None:
    at, subject, is_talk = meaning.sketch.verb, standing(meaning.subject), _is_talk(parse, meaning)
    has_target = standing(meaning.target) in NAMED
    if at.form == "doubtful":
        return None
    is_brief = all(len(item.text.split()) < 4 for item in meaning.sketch.subject)
    if has_target and meaning.flaws == 1 and is_brief and subject != "misplaced":
        return UNCLEAR if is_talk and subject == "missing" else slip_of(parse, meaning)
    if at.start:
        return None
    # A command, as `[attack Light Tank]` is. A capital may as well begin a caption: `[Fire in the Orchard]`.
    is_lower, length = parse.text[0].islower(), len(parse.words)
    is_command = _mentions(parse, parse.roster.units) and (is_lower or at.form == "name")
    is_command = is_command or (is_lower and _mentions(parse, parse.roster.places))
    has_marks = at.form == "name" and (is_lower or ";" in parse.words.all)
    if is_command and not is_talk and (length < 10 or has_marks):
        return slip_of(parse, meaning)
    return UNCLEAR if is_command or has_target or (is_lower and at.form == "name" and length < 5) else None


def _mentions(parse: Parse, names: Names) -> bool:
    words = parse.words.all[1:12]
    return any(word.isalpha() and word not in english.SMALL and names.fitting(word) for word in words)


def _mentions_any(parse: Parse) -> bool:
    return _mentions(parse, parse.roster.units) or _mentions(parse, parse.roster.places)


def names_own_unit(parse: Parse, start: int) -> bool:
    item = parse.phrases.name(parse.roster.units, start, len(parse.words))
    return bool(item and any(map(parse.roster.is_own, parse.roster.units.fitting(item.text))))
