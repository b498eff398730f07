"""The small words that players put round verbs and names, and the forms that a word takes."""

from collections.abc import Iterator


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


BOUND_FOR = _words("to into onto toward towards ->")
TOWARD = BOUND_FOR | _words("at on in upon against vs versus for targeting @")
"""What may stand for the arrow."""
WHEREABOUTS = _words("from at in on")
PASSING = _words("via through")
MEANS = _words("with using w/ w by")
JOINERS = _words("and n & + , / plus")
RANGES = _words("- to through thru")
SEPARATORS = _words("; : , - . ! | ( ) = …")
POSSESSIVES = _words("my our his her its their")
DETERMINERS = POSSESSIVES | _words("the your that those these all both of enemy unit units zone")
AUXILIARIES = _words(
    "will shall should is are am i we ill im lets now then also each again please order orders send have"
)
"""These say nothing beside a verb: `Rifles will now attack`."""
FILLERS = _words("i we my our the of is this all orders everything now please offer propose accept a")
"""These say nothing in a tag that names no unit: `end my turn`."""
PARTICLES = _words("back up down forward forwards over out off across ahead away")
"""These say nothing before a place: `falls back to`."""
DOUBTS = _words("not never dont doesnt didnt wont cant cannot no if unless might may could would had when until")
SMALL = TOWARD | WHEREABOUTS | MEANS | JOINERS | DETERMINERS

HOLDING = _words("hold holds holding wait waits stay stays pass passes")
"""A unit with no order does just that, so these lose nothing by going unread."""
ORDER_LABELS = _words("order orders action actions command turn tag")
STORY_LABELS = _words(
    "radio comms comm message signal transmission note log pov location caption hud status warning incoming "
    "intercom channel report contact image photo map edit spoiler"
)
TAILS = _words("tower house yard mill gate guard rider ship boat")
"""These stand for a longer word that they end: `tower` for Watchtower."""
ORDINALS = {word: str(n) for n, word in enumerate(["first", "second", "third", "fourth", "fifth", "sixth"], 1)}
ORDINAL_ENDINGS = ("st", "nd", "rd", "th")
ONESELF = _words("self itself himself herself themselves myself")

_LIKE_WORDS = {
    "with": "using w/ w invoking invoke invokes",
    "using": "with w/ w",
    "below": "under < <=",
    "above": "over ->",
    "creates": "gains gives makes adds",
    "removes": "clears",
    "rounds": "turns",
    "carrying": "transporting",
    "armour": "armor",
    "centred": "centered center",
    "pierce": "penetrate",
    "voluntary": "voluntarily",
    "social": "socially",
    "accuracy": "acc",
}
_PASTS = {"shoot": "shot", "go": "went", "run": "ran", "fall": "fell", "withdraw": "withdrew", "strike": "struck"}


def number_last(name: str) -> str:
    """`second rifles` and `2nd rifles` are `rifles 2`."""
    first, _, rest = name.partition(" ")
    is_ordinal = first.endswith(ORDINAL_ENDINGS) and first[:-2].isdecimal()
    number = first[:-2] if is_ordinal else ORDINALS.get(first)
    return f"{rest} {number}" if number and rest and not rest[-1].isdigit() else name


def inflections(verb: str) -> Iterator[tuple[str, str]]:
    """Each form of a verb but the plain one, with `s`, `ing` or `ed` for which it is."""
    ends_in_y = verb.endswith("y") and verb[-2:-1] not in "aeiou"
    stem = verb[:-1] + "i" if ends_in_y else verb.removesuffix("e")
    yield (stem + "es" if ends_in_y or verb.endswith(("s", "sh", "ch", "o")) else verb + "s"), "s"
    for start in (verb.removesuffix("e"), verb, verb + verb[-1]):
        yield start + "ing", "ing"
    for past in (stem + "ed", verb + verb[-1] + "ed", *filter(None, [_PASTS.get(verb)])):
        yield past, "ed"


def like_words(keyword: str) -> frozenset[str]:
    """All that may be written for a word of a clause: `creates`, `creating`, `gains`."""
    found = {keyword, *_LIKE_WORDS.get(keyword, "").split()}
    if keyword not in SMALL and len(keyword) > 4:
        for word in [word for word in found if word.isalpha() and len(word) > 3]:
            plain = word.removesuffix("ing").removesuffix("ed").removesuffix("s")
            found |= {plain, *(form for form, _ in inflections(plain))}
    return frozenset(found)
