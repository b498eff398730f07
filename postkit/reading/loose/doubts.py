"""Words in brackets that are no order: a fault if one was plainly meant, an aside if one may have been."""

from msgspec.structs import replace

from postkit.reading.loose import english
from postkit.reading.loose.bare_verbs import read_bare
from postkit.reading.loose.known_verbs import is_anothers, of_formal, of_its_shape, of_known_verb
from postkit.reading.loose.parser import Parse, as_written, formal_verb
from postkit.reading.loose.roster import Roster
from postkit.reading.loose.short_names import with_names_in_full
from postkit.reading.loose.slips import closest
from postkit.reading.loose.unknown_verbs import of_unknown_verb
from postkit.reading.loose.verdicts import ANOTHERS, UNCLEAR, Verdict


def judge(text: str, roster: Roster) -> Verdict | None:
    """The verdict on what stands between a pair of square brackets."""
    if verdict := as_written(text, roster) or with_names_in_full(text, roster):
        return verdict
    label, colon, _ = text.partition(":")
    if colon and label.lower() in english.STORY_LABELS and not roster.units.fitting(label):
        return None
    if colon and (verb := roster.verbs.by_ear(label.lower())):
        spelt = verb.name + text[len(label) :]
        verdict = judge(spelt, roster)
        is_as_written = verdict and verdict.kind == "order" and not verdict.reading
        return replace(verdict, reading=f"[{spelt}]") if verdict and is_as_written else verdict
    parse = Parse(text, roster)
    verdict = parse.order() or _with_verb_twice(text, roster) or read_bare(parse.words, roster) or _doubt(parse)
    return verdict if verdict and verdict is not UNCLEAR else of_its_shape(parse) or verdict


def _with_verb_twice(text: str, roster: Roster) -> Verdict | None:
    """`[attack: Keeper shoots Wren]`"""
    verb = formal_verb(text, roster)
    rest = Parse(text.partition(":")[2].strip(), roster).order() if verb else None
    return rest if verb and rest and rest.kind == "order" and rest.verb == verb.name else None


def _doubt(parse: Parse) -> Verdict | None:
    words = parse.words
    if parse.is_only_a_name() and not formal_verb(parse.text, parse.roster):
        return None
    if formal_verb(parse.text, parse.roster) and len(words) == 1:
        # `[Attack]` alone may be a heading.
        return UNCLEAR
    if formal_verb(parse.text, parse.roster) and (first := [m for m in parse.meanings if not m.sketch.verb.start]):
        return of_formal(parse, closest(first))
    if any(is_anothers(meaning) for meaning in parse.meanings):
        return ANOTHERS
    if _has_call_signs(parse):
        return None
    verdict = of_known_verb(parse, closest(parse.meanings)) if parse.meanings else None
    return verdict if verdict and verdict.kind == "fault" else of_unknown_verb(parse) or verdict


def _has_call_signs(parse: Parse) -> bool:
    """`[Rifles 1 to Command: move up]`"""
    before_colon = parse.words.all[: parse.words.all.index(":")] if ":" in parse.words.all else []
    return "to" in before_colon and all(m.sketch.verb.start > len(before_colon) for m in parse.meanings)
