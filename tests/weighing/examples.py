"""The examples in a post, which says what it means only as a whole."""

import re
from contextlib import suppress
from unittest.mock import patch

from postkit.engine.refusals import Refused
from postkit.orders import parser
from postkit.orders.grammar import read_exactly
from postkit.orders.marks import MarkedWording
from postkit.posts.spans import scan
from tests.weighing.judging import Guided, best, example, orders_of, taken
from tests.weighing.variations import Sound, declared, joined, names_of, varied


def examples(posts, roster, is_refused, with_every_verb):
    """`is_refused` says whether the rules refuse some proper tags."""
    sound = []
    for post in posts:
        yield from _in_post(post, roster, is_refused, sound)
    for one in sound:
        yield from varied(one)
    yield from joined(sound)
    yield from declared(roster) if with_every_verb else ()


def _in_post(post, roster, is_refused, sound):
    def brackets(text):
        return [one.text for one in scan(text, roster.lookup.system.vocabulary, every_bracket=True).brackets]

    # A link, and a line of a vote that is not ticked, are passed over before they are read.
    source = re.sub(r"\[\[.*?\]\]|\[[^\]]*\]\(\S*\)|\[ \].*", "", post["text"])
    found = [_searched(text[1:-1], roster) for text in brackets(source)]
    wordings = [wording for wording, _ in found if wording]
    if post["means"] == "ask":
        is_a_rule_case = "offer" in post
        if len(found) == len(wordings) == 1 and (not is_a_rule_case or [source] == brackets(source)):
            # Where postkit is known to guess, what is unclear lies outside the words, or in the rules.
            excuse = (lambda tags: True) if post.get("outcome") == "guessed" else not is_a_rule_case and is_refused
            yield example(wordings[0], hint=post.get("offer") or "", is_refused=excuse)
    elif post["means"]:
        with suppress(Refused):
            meant = [order for tag in brackets(post["means"]) for order in read_exactly(tag, roster.lookup)]
            yield from _shared_out(found, meant, is_refused, sound)
    elif not (_takes_back(MarkedWording(source, roster)) or any(orders for _, orders in found)):
        for text in dict.fromkeys(text for one in wordings for text in (one.text, one.text.lower())):
            yield example(MarkedWording(text, roster), is_story=True)


def _searched(text, roster):
    """The words as the search is given them, if they get that far, and the orders of a proper tag."""
    with patch.object(parser, "read", return_value=parser.STORY) as read:
        verdict = parser.parse(text, roster)
    return read.call_args and read.call_args.args[0], [order for one in verdict.understood for order in one.orders]


def _shared_out(brackets, left, is_refused, sound):
    """Each bracket is given as much of what is meant as it can be read for."""
    given, idle = [], []
    for wording, proper in brackets:
        readings = best(Guided(wording, left)) if wording and left else []
        ways = [taken(orders, left) for orders in (proper, *(orders_of(one) for one in readings if not one.flaws))]
        found, parts = max(filter(None, ways), key=lambda way: way[1], default=([], 0))
        left = [order for order in left if order not in found]
        if wording:
            (given if found else idle).append((wording, found, parts, readings))
    if left and len(idle or given) == 1:
        wording, found, _, _ = (idle or given).pop()
        yield example(wording, found + left, is_refused=is_refused)
    elif left:
        return
    subjects = {order.subject for _, found, _, _ in given for order in found}
    is_mended = any(_takes_back(wording) for wording, *_ in idle)
    for wording, *_ in () if is_mended else idle:
        # Else it may be an order that the post goes on to take back.
        if not wording.is_formal and subjects.isdisjoint(name for one in wording.firm for name in names_of(one)):
            yield example(wording, is_story=True)
    for wording, found, parts, readings in given:
        yield example(wording, found, parts, found=readings)
        sound.append(Sound(wording, found, parts))


def _takes_back(wording):
    return wording.has_role("undo", "oops") or "cancel" in wording.verbs_between(0, len(wording))
