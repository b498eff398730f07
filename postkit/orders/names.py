"""Finding names among words: each word of a mention stands for a different word of one name."""

import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator
from functools import cache, cached_property
from itertools import pairwise, permutations
from typing import Literal

from msgspec import Struct

from postkit.common import limits
from postkit.common.names import Index, listing, stem_and_number
from postkit.engine.refusals import Refused
from postkit.orders.english import english, listed, role_words, small_words
from postkit.orders.words import Word, words_of

type Kind = Literal["unit", "place", "choice"]

# How far a word is from the one that it stands for.
OTHER_FORM, CLIPPED, ONE_SLIP, TWO_SLIPS = 0.1, 1.0, 1.5, 2.5
_LONGEST_MENTION = 24
_AGAIN = "+"
_VOWELS = frozenset("aeiou")
_WITHOUT_THE_KEYS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})
_RANGES = ("-", "to", "through")
_LISTS = (",", "and", "&", "+", "/", "n", "、")


class _Group(Struct, eq=False):
    """The names that differ only in their last number, or one name that has none."""

    kind: Kind
    needed: int
    """A bit for each word that the whole name has."""
    members: dict[str, str]
    """By number."""


type _Senses = dict[_Group, tuple[int, float]]
"""Where a word could belong, with the bits of the words that it would stand for, and how far it is from them."""


class Fit(Struct, frozen=True):
    kind: Kind
    names: list[str]
    distance: float
    is_whole: bool = True
    is_group: bool = False
    """It gave no number, so these are all that share the name."""


class Mention(Struct, frozen=True, eq=False):
    start: int
    end: int
    """Of its words."""
    text: str
    fits: list[Fit]
    """Empty if it has a number that no such name has."""

    @property
    def is_firm(self) -> bool:
        """It is of a unit or a place, and is no everyday word that merely looks like one."""
        is_marked = not self.text.islower() or self.text[-1].isdigit()
        return any(fit.kind != "choice" and (is_marked or fit.distance < CLIPPED) for fit in self.fits)


class Names:
    def __init__(self) -> None:
        self._groups: dict[object, _Group] = {}
        self._exact: dict[str, _Senses] = defaultdict(dict)
        self._initials: dict[str, _Senses] = defaultdict(dict)
        self.has, self._senses = cache(self._has), cache(self._find_senses)

    def add(self, kind: Kind, name: str, spelling: str, owners: tuple[str, ...] = (), counter: str = "") -> None:
        """`owners` are words that may stand before it, and `counter` the letters that it has on a map."""
        stem, last = stem_and_number(spelling)
        number = "" if last is None else str(last)
        identity = (kind, stem, owners, "" if number else name)
        if identity not in self._groups:
            self._groups[identity] = self._index(kind, stem, owners, counter)
        self._groups[identity].members[number] = name

    def _index(self, kind: Kind, stem: str, owners: tuple[str, ...], counter: str) -> _Group:
        group = _Group(kind, 0, {})
        for spelling in {stem, stem.lower().translate(_WITHOUT_THE_KEYS)}:
            words = [word for word in words_of(spelling) if word.number or word.text[:1].isalpha()]
            for place, word in enumerate(words):
                is_small = word.text in small_words() or (
                    word.text in listed("inside a name") and word is not words[-1]
                )
                group.needed |= bool(word.number or not is_small or spelling[word.start : word.end] == "A") << place
                # `Shoulder to shoulder` has a word twice.
                is_again = any(one.text == word.text for one in words[:place])
                for text in (word.text, word.number or word.text, *[word.text + _AGAIN] * is_again):
                    self._exact[text].setdefault(group, (1 << place, 0))
                for length in range(1, min(5, len(words) - place + 1)):
                    initials = "".join(one.text[0] for one in words[place : place + length]).ljust(2, ".")
                    self._initials[initials].setdefault(group, ((1 << length) - 1 << place, CLIPPED))
            group.needed = group.needed or (1 << len(words)) - 1
            for place, (one, other) in enumerate(pairwise(words)):
                self._exact[one.text + other.text].setdefault(group, (3 << place, OTHER_FORM))
        for owner in owners:
            self._exact[owner].setdefault(group, (0, 0))
        self._initials[counter.lower()].setdefault(group, (group.needed, CLIPPED))
        return group

    def _has(self, word: str) -> bool:
        """Whether a name has this very word, or its plural or the like."""
        return any(form in self._exact for form in _forms(word))

    def _exactly(self, word: str) -> _Senses:
        return self._senses(word, True) if self.has(word) else {}

    def _find_senses(self, word: str, is_known: bool) -> _Senses:
        """A word that is known, as English or as a unit's or a place's, is never a slip for another."""
        senses: _Senses = {}
        found = [(form, 0 if form == word else OTHER_FORM) for form in _forms(word) if form in self._exact]
        is_a_name = any(group.kind != "choice" for form, _ in found for group in self._exact[form])
        if not is_a_name and word[1:].isalpha() and word not in role_words():
            found += [(known, CLIPPED) for known in self._clipped(word)]
            found += () if is_known or word in listed("everyday") or len(word) < 3 else slips(word, self._spellable)
        for known, distance in reversed(found):
            senses |= {group: (bits, distance + more) for group, (bits, more) in self._exact[known].items()}
        return senses

    def _clipped(self, word: str) -> Iterator[str]:
        """`Leo` for Leopard, `tower` for Watchtower, `boarders` for Boarding, `hvy` for Heavy."""
        roots = {root for ending in english()["loose endings"] if len(root := word.removesuffix(ending)) > 2}
        # What is left of `speed` is too little to be the start of Spearmen.
        starts = (word, *(root for root in roots if len(root) > 3 or root + "s" == word))
        ends = tuple(form for form in _forms(word) if len(form) > 3)
        skeleton = ".*".join(word.removesuffix("s")) if len(word) > 2 and _VOWELS.isdisjoint(word[1:]) else ""
        for known in self._spellable:
            is_its_skeleton = skeleton and known[0] == word[0] and re.match(skeleton, known)
            if known in roots or known.startswith(starts) or known.endswith(ends, 3) or is_its_skeleton:
                yield known

    @cached_property
    def _spellable(self) -> list[str]:
        """Neither two words run together, nor a number."""
        singles = (
            word for word, senses in self._exact.items() if any(not distance for _, distance in senses.values())
        )
        return [word for word in singles if word.isalpha() and not words_of(word)[0].number]

    def mentions(self, text: str, words: list[Word], start: int, known: Container[str]) -> list[Mention]:
        """The longest that begins at that word, and any shorter that a number or a `known` word follows."""
        ordinals, first = _ordinals(words, start)
        found: dict[int, list[Fit]] = defaultdict(list)
        for begin in {start, first}:
            runs = list(self._runs(text, words, begin, known))
            for end, run in runs:
                following = words[end] if end < len(words) else None
                if end < runs[-1][0] and following and not (following.number or following.text in known):
                    continue
                lists = [(end, ordinals)] if begin > start else list(numbers_after(words, end))
                fitted = [(last, _fits(run, numbers)) for last, numbers in lists]
                # A number that follows a group's name is its member's, if it can be.
                if not any(fits for _, fits in fitted) and begin == start:
                    fitted = [(end, _fits(run, [])), *fitted[:1]]
                for last, fits in fitted:
                    # `Marines 3` is one of the 3rd Marines, and not all of them.
                    is_taken = any(not fit.is_group for fit in found[last])
                    found[last] += (fit for fit in fits if not (is_taken and fit.is_group))
        return [
            Mention(start, end, text[words[start].start : words[end - 1].end], fits) for end, fits in found.items()
        ]

    def _runs(self, text: str, words: list[Word], at: int, known: Container[str]) -> Iterator[tuple[int, _Senses]]:
        """Each longer run of words that some name holds, by its end."""
        run: _Senses = {}
        stop, is_telling = min(len(words), at + _LONGEST_MENTION), False
        while at < stop:
            word, following = words[at], words[at + 1] if at + 1 < len(words) else None
            joined = self._exactly(word.text + following.text) if following and not word.number else {}
            if longer := joined and _joined(run, joined):
                at, is_telling = at + 1, True
            elif longer := _joined(run, self._senses_at(text, word, following, bool(run), word.text in known)) or (
                run and _joined(run, self._exact.get(word.text + _AGAIN, {}))
            ):
                is_telling = is_telling or self._is_telling(text[word.start : word.end], word, following, bool(run))
            elif not run or word.text not in listed("inside a name") or text[word.start - 1 : word.end] == " -":
                return
            at, run = at + 1, longer or run
            if longer and (named := _named(run, is_telling)):
                yield at, named

    def _is_telling(self, written: str, word: Word, following: Word | None, is_inside: bool) -> bool:
        """`the` alone names nothing, and nor does a digit, or `S.` for South. `B` is B Company."""
        if len(written) == 1 and written.isupper() and not word.number:
            return self.has(word.text) and (written != "A" or not following or following.text in small_words())
        if word.number:
            return len(word.number) > 1 or (
                len(written) > 2 and self.has(word.text) and word.text not in role_words()
            )
        is_long = len(word.text) > (2 - self.has(word.text) - is_inside)
        return word.text not in small_words() and (is_long or not word.text.isascii())

    def _senses_at(self, text: str, word: Word, following: Word | None, is_inside: bool, is_known: bool) -> _Senses:
        if word.number:
            return self._exactly(word.number) or self._exactly(word.text)
        senses = self._senses(word.text, is_known)
        is_numbered = following is not None and following.text.isdigit()
        is_in_capitals = text[word.start : word.end][:2].isupper() and word.text != "a"
        may_be_initials = is_in_capitals or (not is_known and (is_numbered or is_inside or len(word.text) > 2))
        # `N Bridge` has an initial, and `Knight N4` a tile.
        spelling = word.text if is_numbered or is_inside else word.text.ljust(2, ".")
        initials = self._initials.get(spelling) or self._initials.get(spelling.removesuffix("s"), {})
        return initials | senses if may_be_initials and initials else senses

    def fitting(self, text: str, from_memory: bool = False) -> list[str]:
        """The nearest names that hold all of its words or, `from_memory`, most of them."""
        words = [word for word in words_of(text) if word.number or word.text[:1].isalpha()]
        telling = [word for word in words if word.text not in small_words()] or words
        whole = (one for one in self.mentions(text, telling, 0, ()) if one.end == len(telling))
        fits = nearest([fit for mention in whole for fit in mention.fits]) if telling else []
        if from_memory and not fits:
            held = Counter(group for word in telling for group in self._senses_at(text, word, None, True, False))
            most = [group for group, count in held.items() if 2 * count > len(telling)]
            return [name for group in most for name in group.members.values()]
        return list(dict.fromkeys(name for fit in fits for name in fit.names))


def fitting(text: str, names: Iterable[str], from_memory: bool = False) -> list[str]:
    """Those of a few names that the text could be, in full or as a tag may have them."""
    if name := Index(names := list(names)).get(text):
        return [name]
    index = Names()
    for name in names:
        index.add("choice", name, name)
    return index.fitting(text, from_memory)


def word_forms(name: str) -> list[str]:
    """Each word of a name, with its plural or singular and the like."""
    return [form for word in words_of(name) if word.text[0].isalnum() for form in _forms(word.text)]


def choose(text: str, names: Iterable[str], from_memory: bool = False) -> str | None:
    """The one that fits. Several are refused."""
    if len(fits := fitting(text, names, from_memory)) > 1:
        raise Refused(could_be(text, fits))
    return next(iter(fits), None)


def could_be(text: str, names: Iterable[str]) -> str:
    return f"{text} could be {listing(names, 'or')}. Say which."


def nearest(fits: list[Fit]) -> list[Fit]:
    """Those that no other is clearly nearer than. A whole name wins, unless it had to be guessed at."""
    least = min((fit.distance for fit in fits), default=0)
    near = [fit for fit in fits if fit.distance < least + CLIPPED - 2 * OTHER_FORM]
    whole = [fit for fit in near if fit.is_whole]
    return [fit for fit in whole if fit.distance == min(one.distance for one in whole)] or near


def slips(word: str, spellings: list[str]) -> list[tuple[str, float]]:
    """Those with one letter different, or two if they have six or more, the nearest first."""
    # Most posts have no word that needs it, and it is slow to load.
    from rapidfuzz.distance import OSA
    from rapidfuzz.process import extract

    return [
        (known, ONE_SLIP if letters == 1 else TWO_SLIPS)
        for known, letters, _ in extract(word, spellings, scorer=OSA.distance, score_cutoff=2, limit=None)
        if (len(known) > 3 if letters == 1 else len(known) > 5 and len(word) > 4 and known[0] == word[0])
    ]


@cache
def _forms(word: str) -> list[str]:
    """The word first, then whatever could be its plural or singular, its abbreviation or its other spelling."""
    forms = [word, *_abbreviations().get(word, ())]
    if word.isalpha():
        forms += [word.removesuffix(old) + new for old, new in _same_endings() if word.endswith(old)]
    return [form for form in dict.fromkeys(forms) if form == word or len(form) > 1 < len(word)]


@cache
def _abbreviations() -> dict[str, list[str]]:
    """Either way round."""
    others = defaultdict(list)
    for pair in english()["abbreviations"].split():
        for word, other in permutations(pair.split("_"), 2):
            others[word].append(other)
    return others


@cache
def _same_endings() -> list[tuple[str, str]]:
    return [swap for pair in english()["same endings"] for swap in permutations(pair, 2)]


def _joined(run: _Senses, senses: _Senses) -> _Senses:
    if not run:
        return senses
    both = (
        (group, *run[group], *senses[group])
        for group in min(run, senses, key=len)
        if group in run and group in senses
    )
    return {group: (bits | more, far + further) for group, bits, far, more, further in both if not bits & more}


def _named(run: _Senses, is_telling: bool) -> _Senses:
    return {
        group: (bits, distance)
        for group, (bits, distance) in run.items()
        if bits & group.needed and (is_telling or not group.needed & ~bits)
    }


def _fits(run: _Senses, numbers: list[str]) -> list[Fit]:
    return [
        Fit(
            group.kind,
            [group.members[number] for number in numbers] or list(group.members.values()),
            distance,
            is_whole=not group.needed & ~bits and distance < CLIPPED,
            is_group=not numbers and len(group.members) > 1,
        )
        for group, (bits, distance) in run.items()
        if all(number in group.members for number in numbers)
    ]


def _ordinals(words: list[Word], at: int) -> tuple[list[str], int]:
    """`first and second`, `2.` or `third squad of the`, and where the name that follows them begins."""
    numbers, end = [], at
    while at + 1 < len(words) and (words[at].is_ordinal or (words[at].number and words[at + 1].text == ".")):
        numbers.append(words[at].number)
        end = at + 2 - words[at].is_ordinal
        at = end + (end < len(words) and words[end].text in _LISTS)
    following = [word.text for word in words[end : end + 3]]
    return numbers, end + (2 + (following[2:] == ["the"]) if numbers and following[1:2] == ["of"] else 0)


def numbers_after(words: list[Word], at: int) -> Iterator[tuple[int, list[str]]]:
    """Each longer list of numbers, by its end: `1`, `1-3`, `1-3 and 5`."""
    numbers: list[str] = []
    in_digits = True
    while at < len(words) and len(numbers) <= limits.UNITS:
        joints = _LISTS + _RANGES if numbers else ("no", "nr", "number", "n", "°", ".", "-")
        between: list[str] = []
        while at + 1 < len(words) and words[at].text in joints and len(between) < 2:
            between.append(words[at].text)
            at += 1
        word = words[at]
        in_digits = word.text.isdigit() if not numbers else in_digits
        # In `Rifles 2, I think` and `Rifles first move`, those are no numbers.
        if not word.number or word.text.isdigit() != in_digits or (word.is_ordinal and not in_digits):
            return
        last = int(word.number)
        is_range = (
            numbers and any(joint in _RANGES for joint in between) and 0 < last - int(numbers[-1]) < limits.UNITS
        )
        numbers += map(str, range(int(numbers[-1]) + 1 if is_range else last, last + 1))
        yield (at := at + 1), list(dict.fromkeys(numbers))
