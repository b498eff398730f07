"""Reading a verb's clauses, wherever they stand and whatever sets them apart."""

from msgspec import Struct

from postkit.engine.verbs import Clause, Part, Verb
from postkit.reading.loose import english
from postkit.reading.loose.phrases import Item, Phrases, holds_names
from postkit.reading.loose.verb_words import like_words

_SETS_APART = english.SEPARATORS | {"", "and"}
_BEFORE_A_KEYWORD = ("if", "on", "anything", "any", "it", "its", "rolls", "hits", "for", "a", "an")
"""As in `reroll if below 30`."""


class Given(Struct):
    clause: Clause
    blanks: list[list[Item]]
    end: int


def is_numeric(part: Part) -> bool:
    return "number" in part.holds or "numbers" in part.holds


def is_means(clause: Clause) -> bool:
    """`with Aspect`, `using Effect`."""
    return any(f"{word} {{}}" in clause.wording for word in ("with", "using"))


class Clauses:
    def __init__(self, phrases: Phrases, verb: Verb) -> None:
        self._phrases, self._words, self._verb = phrases, phrases.words, verb
        self._roster = phrases.roster
        self.awaits_target = False
        self._first_semicolon = self._words.all.index(";") if ";" in self._words.all else len(self._words)

    def at(self, start: int, stop: int) -> Given | None:
        """The clause whose wording begins here."""
        for clause in self._roster.verbs.clauses_opened_by(self._verb, self._words[start]):
            if given := self._read(clause, start, stop):
                return given
        return self._number_first(start, stop)

    def flag(self, position: int) -> Given | None:
        """The clause that is this word alone, whatever follows it."""
        clauses = self._roster.verbs.clauses_opened_by(self._verb, self._words[position])
        return next((Given(clause, [], position + 1) for clause in clauses if not clause.parts), None)

    def unlabelled(self, start: int, stop: int, is_set_apart: bool) -> Given | None:
        """Text with no word before it, where only one clause can be meant: `[reroll: Tank; Sloped armour]`."""
        words, clauses = self._words, [c for c in self._verb.clauses if len(c.parts) == 1]
        meant = [c for c in clauses if c.name == "text"] or [c for c in clauses if c.required or c.is_implied]
        meant = meant or [c for c in clauses if c.name in ("with", "using")]
        if len(meant) != 1 or (part := meant[0].parts[0]).holds:
            return None
        item = self._choice(meant[0], part, start, stop)
        # Text that opens with a clause's word, or nearly, is more likely that clause gone wrong.
        is_text = meant[0].name == "text" or not self._roster.verbs.keywords.nearest(words[start])
        if not item and is_text and (is_set_apart or words.kind(start) == "quoted"):
            item = self.text(start, stop, is_means(meant[0]))
        return Given(meant[0], [[item]], item.end) if item else None

    def _read(self, clause: Clause, start: int, stop: int, is_a_peek: bool = False) -> Given | None:
        """A peek stops short of the clause's text, so that looking for the end of one text never reads another."""
        words, position = self._words, start
        parts, blanks = iter(clause.parts), []
        for word in clause.wording.split():
            while position > start and words[position] in (":", "=", ","):
                position += 1
            if word != "{}":
                skipped = next((n for n in range(3) if words[position + n] not in _BEFORE_A_KEYWORD), 0)
                found = next((n for n in (0, skipped) if words[position + n] in like_words(word)), None)
                if found is None and word != "with":
                    return None
                position += 0 if found is None else found + 1
                continue
            part = next(parts)
            if is_a_peek and not part.holds:
                return Given(clause, [], position) if position < stop and words[position] != ";" else None
            if not (item := self._blank(clause, part, position, stop)):
                return None
            blanks.append([item])
            position = item.end
        is_whole = clause.parts or position >= stop or words[position] in _SETS_APART or self._opens(position)
        return Given(clause, blanks, position) if is_whole and position <= stop else None

    def _blank(self, clause: Clause, part: Part, start: int, stop: int) -> Item | None:
        if is_numeric(part):
            return self._phrases.numbers(part, start, stop)
        if holds_names(part):
            return self._phrases.item(part, start, stop) or self._phrases.near_name(part, start, stop)
        return self._choice(clause, part, start, stop) or self.text(start, stop, is_means(clause))

    def _number_first(self, start: int, stop: int) -> Given | None:
        """`+1 accuracy`, `2 rounds`."""
        words = self._words
        if not words.number(number := start + (words[start] in ("+", "-"))) or words.kind(number + 1) != "word":
            return None
        for clause in self._verb.clauses:
            if len(clause.parts) == 1 and "number" in clause.parts[0].holds:
                item = self._phrases.numbers(clause.parts[0], start, stop)
                keyword = clause.wording.replace("{}", "").split()[-1]
                if item and words[item.end] in like_words(keyword) and not words.number(item.end + 1):
                    return Given(clause, [[item]], item.end + 1)
        return None

    def _choice(self, clause: Clause, part: Part, start: int, stop: int) -> Item | None:
        """A name that the part is known to take, if nothing follows that could be more of the text."""
        words = self._words
        if not (part.choices and (item := self._phrases.name(self._roster.choices(part), start, stop))):
            return None
        after = words[item.end]
        is_whole = (
            item.end >= stop or after in ("", ";", ")") or (is_means(clause) and self._is_aim(item.end, stop))
        )
        is_whole = is_whole or bool(self._peek(item.end + (after in _SETS_APART), stop))
        # `Her true name` may be the start of an Aspect that no sheet has.
        is_as_typed = words.kind(start) == "quoted" or words[start] in english.POSSESSIVES
        text = words.between(start, item.end) if is_as_typed else item.text
        return Item(text, "literal", item.end) if is_whole else None

    def text(self, start: int, stop: int, is_a_name: bool = False) -> Item | None:
        """Up to a `;`, or to the next clause that is set apart or that holds a number."""
        words = self._words
        start += words[start] in (":", "=", ",") or (words[start] == "-" and not words.touches_next(start))
        end = start
        while end < stop and words[end] != ";" and not (end > start and self._ends_text(end, stop, is_a_name)):
            end += 1
        is_closing = words.all[start:end].count(")") > words.all[start:end].count("(")
        leftovers = (",", "-", "|", *("(", "and") * (end < stop), ")" * is_closing)
        while end > start and words[end - 1] in leftovers:
            end -= 1
        written = words.text[words.offset(start) : words.offset(end)].strip()
        return Item(written, "literal", end) if any(words.kind(n) != "mark" for n in range(start, end)) else None

    def _ends_text(self, position: int, stop: int, is_a_name: bool) -> bool:
        if is_a_name and self._is_aim(position, stop):
            return True
        given = self._peek(position, stop)
        is_set_apart = self._words[position - 1] in (",", "-", "(", "|", ".")
        return bool(given and (is_set_apart or any(map(is_numeric, given.clause.parts))))

    def _is_aim(self, position: int, stop: int) -> bool:
        """The `at B4` of `with Fireball at B4`, but not the `at` of `; with Good at hiding`."""
        if not (self.awaits_target and self._verb.target and self._words[position] in english.TOWARD):
            return False
        is_sure = self._words[position] == "->" or (
            self._words[position] == "at" and position < self._first_semicolon
        )
        return is_sure or bool(self._phrases.item(self._verb.target, position + 1, stop))

    def _peek(self, start: int, stop: int) -> Given | None:
        for clause in self._roster.verbs.clauses_opened_by(self._verb, self._words[start]):
            if given := self._read(clause, start, stop, is_a_peek=True):
                return given
        return self._number_first(start, stop) if self._words[start - 1] in _SETS_APART else None

    def _opens(self, position: int) -> bool:
        """Whether a clause could begin here, so that `Social outcast` is no flag but `social rolled 40` is."""
        return bool(self._roster.verbs.clauses_opened_by(self._verb, self._words[position]))
