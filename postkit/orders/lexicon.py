"""The words that are not names: verbs, the cues of clauses, and the small words between."""

import re
from collections import defaultdict
from functools import cache, lru_cache
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from postkit.engine.contract import System
from postkit.engine.verbs import Verb
from postkit.orders.english import english, read_words
from postkit.orders.names import ONE_SLIP, slips


class Meaning(Struct, frozen=True, eq=False):
    """One verb that a phrase may stand for."""

    verb: Verb
    spelling: str
    """The verb's name, or the alias that was used."""
    clause: str = ""
    """One that the phrase implies, as `persuade` does `social`."""
    is_own_name: bool = False
    is_only_suggested: bool = False


class Phrase(Struct, frozen=True):
    end: int
    roles: frozenset[str]
    meanings: list[Meaning]
    cues: dict[str, bool]
    """The clauses that it announces, each with whether it is that clause's own name."""
    is_a_clause: bool
    """It is the name of one that players can use."""
    is_past: bool
    is_misspelt: bool = False


class Lexicon:
    def __init__(self, system: System[Any]) -> None:
        self.verbs = {verb.name: verb for verb in system.vocabulary.values()}
        own = read_words(system.words) if system.words else {}
        self.place_pattern: str | None = own.get("place")
        self.place_spelling: str = own.get("place spelling", "")
        self._roles: dict[str, set[str]] = defaultdict(set)
        self._meanings: dict[str, dict[str, Meaning]] = defaultdict(dict)
        self._cues: dict[str, dict[str, bool]] = defaultdict(dict)
        self._clauses = {clause.name for verb in self.verbs.values() if not verb.gm_only for clause in verb.clauses}
        self._spellable: list[str] = []
        for role, phrases in english()["roles"].items():
            for phrase in phrases.split():
                self._roles[phrase].add(role)
        for words in (english(), own):
            self._learn(words)
        for verb in self.verbs.values():
            self._declare(verb)
        phrases = (phrase for table in (self._roles, self._meanings, self._cues) for phrase in table)
        self._starts = {
            phrase[: gap.start()] for phrase in phrases if "_" in phrase for gap in re.finditer("_", phrase)
        }
        """The words that some longer phrase begins with."""
        self._look_up, self._slips_for = cache(self._look_up_afresh), lru_cache(1 << 12)(self._find_slips)

    def _learn(self, words: dict[str, Any]) -> None:
        for heading in ("verbs", "suggests"):
            for meant, phrases in words.get(heading, {}).items():
                names, _, clause = meant.partition("; ")
                for name in filter(self.verbs.__contains__, names.split(", ")):
                    meaning = Meaning(self.verbs[name], name, clause, is_only_suggested=heading == "suggests")
                    for phrase in phrases.split():
                        self._meanings[phrase][name] = meaning
                    # Among the short ones, too many English words are a letter apart.
                    self._spellable += (one for one in phrases.split() if len(one) > 4 and "_" not in one)
        for clause, phrases in words.get("clauses", {}).items():
            for phrase in phrases.split():
                self._cues[phrase][clause] = False

    def _declare(self, verb: Verb) -> None:
        for spelling in (verb.name, *verb.aliases):
            phrase = spelling.replace(" ", "_")
            self._meanings[phrase][verb.name] = Meaning(verb, spelling, is_own_name=True)
            self._spellable.append(phrase)
        for clause in verb.clauses:
            for word in clause.wording.replace("{}", "").split():
                if word == clause.name or word != "with":
                    self._cues[word][clause.name] = self._cues[word.removesuffix("s")][clause.name] = (
                        word == clause.name
                    )
                    # A ruling's `Heat 2` is no slip for `heal 2`.
                    self._spellable += [word] * (not verb.gm_only)

    def __contains__(self, word: object) -> bool:
        return self._look_up(word, "") is not None

    def phrases(self, words: list[str], at: int) -> list[Phrase]:
        """Those that begin at that word, the longest first."""
        found: list[Phrase] = []
        first, rest = words[at], ""
        for end in range(at + 1, len(words) + 1):
            if phrase := self._look_up(first, rest):
                found.insert(0, replace(phrase, end=end))
            if end == len(words) or self._starts.isdisjoint([form + rest for form in _plain_forms(first)]):
                break
            rest += f"_{words[end]}"
        return found

    def misspelt(self, words: list[str], at: int) -> list[Phrase]:
        """The verbs and cues that an unknown word is a slip for, or begins. A final verb is only suggested."""
        end = min(len(words), at + 1 + (words[at] in self._starts))
        return [replace(phrase, end=end) for phrase in self._slips_for("_".join(words[at:end]))]

    def _find_slips(self, word: str) -> list[Phrase]:
        found = []
        clipped = [(name, ONE_SLIP) for name in (*self.verbs, *sorted(self._clauses)) if name.startswith(word)]
        for known, distance in (*clipped, *slips(word.removesuffix("s"), self._spellable)) if len(word) > 2 else ():
            if (
                known[0] == word[0]
                and (distance == ONE_SLIP or known in self._clauses)
                and (phrase := self._look_up(known, ""))
            ):
                meanings = [
                    replace(one, is_only_suggested=one.is_only_suggested or one.verb.is_final)
                    for one in phrase.meanings
                ]
                found.append(replace(phrase, roles=frozenset(), meanings=meanings, is_misspelt=True))
        return found[:3]

    def _look_up_afresh(self, first: str, rest: str) -> Phrase | None:
        roles = set(self._roles.get(first + rest, ()))
        meanings: dict[str, Meaning] = {}
        cues: dict[str, bool] = {}
        for form in _plain_forms(first):
            roles |= self._roles.get(form + rest, set()) & {"idle"}
            meanings = self._meanings.get(form + rest, {}) | meanings
            cues = self._cues.get(form + rest, {}) | cues
        if not (roles or meanings or cues):
            return None
        is_past = first in english()["irregular pasts"] or (
            first.endswith("ed") and first + rest not in self._meanings
        )
        is_past = is_past and bool(meanings or "idle" in roles)
        is_a_clause = any(is_its_name and name in self._clauses for name, is_its_name in cues.items())
        return Phrase(0, frozenset(roles), list(meanings.values()), cues, is_a_clause, is_past)


@cache
def lexicon_of(system: System[Any]) -> Lexicon:
    return Lexicon(system)


@cache
def _plain_forms(word: str) -> list[str]:
    """The word, and each verb that it could be a form of."""
    forms = [word, english()["irregular pasts"].get(word, word)]
    for ending, plain in english()["verb endings"]:
        if len(stem := word.removesuffix(ending)) > 1 and stem != word:
            forms += [stem + plain, stem[:-1] if stem[-1] == stem[-2] else word]
    return list(dict.fromkeys(forms))
