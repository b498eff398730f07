"""The words of one bracket, and all that could begin at each: phrases, names and places."""

import re
from functools import cache, cached_property

from postkit.engine.refusals import Refused
from postkit.orders.lexicon import Phrase
from postkit.orders.names import Mention
from postkit.orders.roster import Roster
from postkit.orders.words import QUOTE, words_of

_LONGEST_LABEL = 8
_FURTHEST_CUE = 6


class Wording:
    def __init__(self, text: str, roster: Roster) -> None:
        self.text, self.roster, self.words = text, roster, words_of(text)
        self._texts = [word.text for word in self.words]
        self.phrases, self.roles, self.mentions = cache(self._phrases), cache(self._roles), cache(self._mentions)
        self.place, self.cues_from = cache(self._place), cache(self._cues_from)
        self.item_end = cache(self._item_end)

    def __len__(self) -> int:
        return len(self.words)

    def __getitem__(self, at: int) -> str:
        """Empty beyond either end."""
        return self._texts[at] if 0 <= at < len(self._texts) else ""

    def written(self, start: int, end: int) -> str:
        return self.text[self.words[start].start : self.words[end - 1].end]

    def find(self, word: str, start: int = 0) -> int:
        """Where it next comes, or else the end."""
        return [*self._texts, word].index(word, min(start, len(self._texts)))

    def is_capital(self, at: int) -> bool:
        """Other than at the start of a sentence."""
        return self.written(at, at + 1).istitle() and self[at - 1] not in ("", ".", "!", "?", QUOTE)

    def opens_a_field(self, at: int) -> bool:
        """In a tag's own layout, after a `;` and perhaps a cue."""
        return self.is_formal and ";" in (self[at - 1], self[at - 2])

    def kept(self, start: int, end: int) -> str:
        """As it was typed, but for a full stop that ends the bracket."""
        text = self.text[self.words[start].start : self.words[end].start if self[end] else None].strip()
        return text if self[end] or text.endswith("..") else text.removesuffix(".")

    def _item_end(self, at: int) -> int:
        """Of the longest name or phrase that begins there."""
        return max([at + 1, *(one.end for one in self.mentions(at)), *(one.end for one in self.phrases(at))])

    def quote_end(self, at: int) -> int | None:
        return end + 1 if self[at] == QUOTE and (end := self.find(QUOTE, at + 1)) < len(self) else None

    def text_end(self, at: int) -> int:
        """Text that begins there stops at a `;`, or at the end of any parentheses that it is in."""
        before = self._texts[:at]
        return min(self.find(";", at), self.find(")" if before.count("(") > before.count(")") else ";", at))

    def is_in_quotes(self, at: int) -> bool:
        return self._texts[:at].count(QUOTE) % 2 == 1 and self.find(QUOTE, at) < len(self)

    def has_role(self, *roles: str) -> bool:
        return any(not self.roles(at).isdisjoint(roles) for at in range(len(self)))

    def has_verb(self, at: int) -> bool:
        return any(phrase.meanings for phrase in self.phrases(at))

    def is_a_verb(self, mention: Mention) -> bool:
        """As `attack` is, though it is a word of the Attack Helicopter's."""
        is_part = mention.end == mention.start + 1 and not any(fit.is_whole for fit in mention.fits)
        if not is_part or mention.start not in self.verbs or (phrase := self.phrases(mention.start)[0]).is_misspelt:
            return False
        # In `Lances and Rifles attack`, another word is.
        return len(self.verbs) == 1 or any(one.is_own_name for one in phrase.meanings)

    @cached_property
    def verbs(self) -> list[int]:
        """Where they stand."""
        return [at for at in range(len(self)) if self.has_verb(at) and not self._is_a_noun(at)]

    def _is_a_noun(self, at: int) -> bool:
        """As in `the floor` and `Movie:`, but not `a ceasefire`."""
        phrase = self.phrases(at)[0]
        if phrase.is_misspelt:
            return self[at + 1] == ":"
        is_plain = phrase.end > at + 1 or any(one.is_own_name for one in phrase.meanings)
        return "article" in self.roles(at - 1) and not is_plain

    @cached_property
    def firm(self) -> list[Mention]:
        """The mentions of units and places, less those that begin inside another."""
        found: list[Mention] = []
        for at in range(len(self)):
            if not found or found[-1].end <= at:
                found += sorted((one for one in self.mentions(at) if one.is_firm), key=lambda one: one.end)
        return found

    @property
    def has_arrow(self) -> bool:
        return "->" in self._texts

    @property
    def names_a_unit(self) -> bool:
        return any(fit.kind == "unit" for mention in self.firm for fit in mention.fits)

    def names_own(self, at: int) -> bool:
        return any(map(self.roster.names_own, self.mentions(at)))

    def _phrases(self, at: int) -> list[Phrase]:
        if not (word := self[at]):
            return []
        known = self.roster.lexicon.phrases(self._texts, at)
        is_a_name = self.roster.names.has(word) or (self.is_capital(at) and "break" not in self.roles(at - 1))
        if known or not word.isalpha() or is_a_name:
            return known
        # `brige` is the Bridge before it is `bribe`.
        found = self.roster.lexicon.misspelt(self._texts, at)
        return [one for one in found if any(its.is_own_name for its in one.meanings) or not self.mentions(at)]

    def _roles(self, at: int) -> frozenset[str]:
        """Of the longest phrase. A hyphen inside a word has none."""
        is_hyphen = self[at] == "-" and " " not in self.written(max(0, at - 1), min(len(self), at + 2))
        return phrases[0].roles if (phrases := self.phrases(at)) and not is_hyphen else frozenset()

    def _mentions(self, at: int) -> list[Mention]:
        return self.roster.names.mentions(self.text, self.words, at, self.roster.lexicon) if self[at] else []

    def _place(self, at: int) -> tuple[str | Refused, int] | None:
        """A point or a tile, or why the map has none such, and where it ends."""
        pattern = self.roster.lexicon.place_pattern
        found = re.compile(pattern).match(self.text, self.words[at].start) if pattern else None
        if not found:
            return None
        end = sum(word.start < found.end() for word in self.words)
        return self.spelt(found.expand(self.roster.lexicon.place_spelling)), end

    def spelt(self, place: str) -> str | Refused:
        try:
            return self.roster.lookup.system.read_place(self.roster.battle.setup, place)
        except Refused as refusal:
            return refusal

    @cached_property
    def label_end(self) -> int:
        """Where the colon is that follows its first few words, or else 0."""
        return colon if (colon := self.find(":")) < min(_LONGEST_LABEL, len(self)) else 0

    @cached_property
    def is_formal(self) -> bool:
        """It is laid out as a tag."""
        is_a_verb = any(
            not one.is_misspelt for at in (0, self.label_end - 1) for one in self.phrases(at) if one.meanings
        )
        return self.has_arrow or (is_a_verb and bool(self.label_end or ";" in self.text))

    def verbs_between(self, start: int, end: int) -> list[str]:
        """The names of all that the words could mean."""
        phrases = (phrase for at in range(start, min(end, len(self))) for phrase in self.phrases(at))
        return [one.verb.name for phrase in phrases for one in phrase.meanings]

    def _cues_from(self, at: int) -> frozenset[str]:
        """The clauses that the next few words could announce."""
        phrases = (phrase for place in range(at + 1, at + _FURTHEST_CUE) for phrase in self.phrases(place))
        return frozenset(name for phrase in phrases for name in phrase.cues)
