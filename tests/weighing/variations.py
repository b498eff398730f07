"""More examples, made from those that read well and from the verbs' declarations. The dice are seeded."""

import random
import re
from contextlib import suppress
from itertools import batched
from typing import NamedTuple

from postkit.engine.refusals import Refused
from postkit.engine.verbs import write_tag
from postkit.orders.grammar import read_exactly
from postkit.orders.marks import MarkedWording
from tests.weighing.judging import example, taken

STRANGERS = ("zulu", "the lads", "bob", "gunners", "the big lad", "Hope", "Hammer", "Baker Street", "vic", "Signal")
STRANGERS += ("the cavalry", "tanks", "the hill", "Dash", "the crew", "guns")
ODD_VERBS = ("wibbles", "pesters", "looms over", "gives grief to", "sees to", "tinkles", "bothers", "unsettles")
ADVERBS = ("grimly", "then", "at last", "simply", "both", "now")
ADJECTIVES = ("wretched", "poor old", "lurking", "damned", "big fat", "brave")
JOINTS = (", ", "; ", ". ", ", and ", " while ", " and ")
TEXTS = ("Dug in", "On fire", "the bridge is down", "Out of bandages", "Covered by {}", "the {} mined it")
TEXTS += ("Ready to move", "Do or die", "not a scratch", "Good at hiding", "wary of {}", "Fire and forget")
TEXTS += ("it is at {}", "Bleed 2")


class Sound(NamedTuple):
    wording: MarkedWording
    meant: list
    parts: int


def names_of(mention):
    return [name for fit in mention.fits for name in fit.names]


def _if_right(text, roster, meant, parts):
    one = example(MarkedWording(text, roster), meant, parts)
    return [one] * (one.wants == "right")


def varied(sound):
    """With a name or a verb that postkit cannot know, as it is typed on a phone, or with a word of colour."""
    (wording, meant, parts), dice = sound, random.Random(sound.wording.text)
    text, words, roster = wording.text, wording.words, wording.roster

    def with_words(start, end, others):
        return MarkedWording(
            re.sub(r"(?i)\bthe $", "", text[: words[start].start]) + others + text[words[end - 1].end :], roster
        )

    named = [one for one in wording.firm if any(name in str(list(map(str, meant))) for name in names_of(one))]
    kind = dice.random()
    if kind < 0.3 and named:
        mention = dice.choice(named)
        is_misnumbered = dice.random() < 0.2 and re.search(r"[a-z] \d$", mention.text)
        stranger = mention.text[:-1] + "9" if is_misnumbered else dice.choice(STRANGERS)
        changed = with_words(mention.start, mention.end, stranger)
        if is_misnumbered or len(changed.firm) < len(wording.firm):
            yield example(changed, meant, parts, hint=stranger.removeprefix("the "))
    elif kind < 0.4 and wording.verbs:
        at = dice.choice(wording.verbs)
        yield example(with_words(at, wording.phrases(at)[0].end, dice.choice(ODD_VERBS)), meant, parts)
    elif kind < 0.55 and not text.islower():
        yield from _if_right(re.sub(r"[:;,]| ->", "", text.lower()), roster, meant, parts)
    elif kind < 0.7 and (at := dice.choice([0, *(one.start for one in named), *wording.verbs])):
        colour = dice.choice(ADVERBS if at in wording.verbs else ADJECTIVES)
        yield from _if_right(f"{text[: words[at].start]}{colour} {text[words[at].start :]}", roster, meant, parts)


def joined(sound):
    """Two brackets as one, where they order different units."""
    dice = random.Random(len(sound))
    for first, second in batched(dice.sample(sound, len(sound) // 4 * 2), 2, strict=True):
        units, others = ({order.subject for order in one.meant} for one in (first, second))
        if units.isdisjoint(others) and None not in units | others:
            text = first.wording.text.rstrip(".") + dice.choice(JOINTS) + second.wording.text
            yield from _if_right(text, first.wording.roster, first.meant + second.meant, first.parts + second.parts)


def declared(roster):
    """Each verb with each of its clauses, so that one that no post has is still read in a tag's own layout."""
    battle, dice = roster.battle, random.Random(0)
    own = [name for name in roster.own_units if roster.is_in_play(name)] or list(battle.units)
    foes = [name for name, unit in battle.units.items() if name not in roster.own_units and not unit.hidden]
    values = {"own": own, "friend": own, "enemy": foes, "unit": foes, "player": list(battle.setup.players)}
    values |= {"place": [unit.at for unit in battle.units.values() if unit.at]}
    values |= {"number": ["2", "40"], "signed number": ["+1", "-2"], "numbers": ["4", "4 5", "1 6 2"]}

    def value(part):
        texts = [*(part.choices(battle, own) if part.choices else ()), *TEXTS]
        return str(dice.choice(values[dice.choice(part.holds)] if part.holds else texts)).format(dice.choice(foes))

    for verb in filter(roster.may_use, roster.lexicon.verbs.values()):
        mixes = (dice.sample(verb.clauses, min(size, len(verb.clauses))) for size in (0, 1, 2, 2, 3))
        for some in (*([one] for one in verb.clauses), *mixes):
            clauses = [
                one.filled(list(map(value, one.parts))) for one in verb.clauses if one.required or one in some
            ]
            tag = write_tag(verb.name, *(part and value(part) for part in (verb.subject, verb.target)), clauses)
            with suppress(Refused):
                meant, text = read_exactly(tag, roster.lookup), tag[1:-1]
                for written in (text, dice.choice([text.lower(), text.replace(";", ",")])):
                    yield from _if_right(written, roster, meant, taken(meant, meant)[1])
