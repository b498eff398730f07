"""What is known of each word and of a reading so far, but never which name it has: all that the weights go by."""

from functools import cache, cached_property
from typing import Any

from postkit.engine.shared_tags import CANCEL
from postkit.orders.english import role_words
from postkit.orders.names import CLIPPED, ONE_SLIP, Fit, Mention
from postkit.orders.readings import EVIDENCE, Draft, Marks, Reading, Story, marks_of
from postkit.orders.roster import Roster
from postkit.orders.wording import Wording
from postkit.orders.words import QUOTE

FURTHEST_VERB = 40
_EDGE = frozenset(["edge"])


class MarkedWording(Wording):
    def __init__(self, text: str, roster: Roster) -> None:
        super().__init__(text, roster)
        self.marks, self.marks_for = cache(self._marks), cache(self._marks_for)
        self.around, self._ahead = cache(self._around), cache(self._find_ahead)

    @cached_property
    def evidence(self) -> Marks:
        """What its opening shows of its being story. After a unit's name comes an order, unless that is shouted."""
        opening, is_a_figure = int("article" in self.roles(0)), self[self.label_end + 1].isdigit()
        is_a_unit = any(one.end == self.label_end and self.roster.names_own(one) for one in self.firm)
        is_a_unit = is_a_unit and not any("bound" in self.roles(at) for at in range(self.label_end))
        is_a_tag = self.is_formal and self.find("->") > self.label_end
        is_said = not is_a_tag and (not is_a_unit or self.text.endswith("!"))
        is_of_a_foe = self.marks(opening) & {"own", "foe"} == {"foe"} and not self.has_arrow
        is_of_a_foe = is_of_a_foe and not any(
            self.roster.names_own(one) and one.end in self.verbs for one in self.firm
        )
        return marks_of(label=self.label_end and (is_said or is_a_figure), foe_first=is_of_a_foe)

    def _marks(self, at: int) -> Marks:
        if not (word := self[at]):
            return _EDGE
        mentions, roster, phrase = self.mentions(at), self.roster, next(iter(self.phrases(at)), None)
        fits, is_exact = [fit for one in mentions for fit in one.fits], phrase and not phrase.is_misspelt
        is_english = phrase and self.item_end(at) == phrase.end and not self.is_capital(at)
        is_author = word in roster.own_name and not self.mentions(at + 1)
        is_a_tag_word = phrase and any(one.is_own_name or one.verb is CANCEL for one in phrase.meanings)
        marks = marks_of(
            name=mentions,
            own=any(map(roster.names_own, mentions)),
            foe=any(fit.kind == "unit" and not roster.is_own(fit.names[0]) for fit in fits),
            place=any(fit.kind == "place" for fit in fits),
            choice=any(fit.kind == "choice" for fit in fits),
            sure=not is_english and any(map(self._is_sure, mentions)),
            faint=mentions and all(fit.distance >= CLIPPED for fit in fits),
            point=self.place(at),
            number=self.words[at].number,
            verb=phrase and phrase.meanings,
            cue=phrase and phrase.cues,
            tag_word=phrase and is_exact and (phrase.is_a_clause or is_a_tag_word),
            misspelt=phrase and not is_exact,
            past=phrase.is_past if phrase else word.endswith("ed"),
            unknown=word.isalpha() and not phrase and not mentions,
            capital=self.is_capital(at) and not is_author,
            player=is_author or (at and word in roster.player_words and not self.mentions(at + 1)),
            label=at < self.label_end and word.isalpha() and not is_author,
            quote=word == QUOTE,
        )
        ending = [f"-{one}" for one in ("s", "ing", "ly") if word.endswith(one) and word not in role_words()]
        return marks.union(self.roles(at), ending, [f"`{word}`"] * bool(is_exact))

    def _is_sure(self, mention: Mention) -> bool:
        """It is no manner of speaking, as `black water` is beside a Black Knight."""
        # Nor does `fires her flare pistol` invoke anything.
        is_colour = mention.text.islower() and self[mention.start - 1] in ("her", "his", "its", "their")
        is_long = mention.end > mention.start + 1 and not is_colour
        fits = [fit for fit in mention.fits if fit.kind != "choice" or (fit.is_whole and is_long)]
        if not mention.text.islower() or mention.text[-1].isdigit() or any(fit.is_whole for fit in fits):
            return bool(fits) or not mention.fits
        is_a_noun = not self[mention.end] or self.roles(mention.end) & {"break", "toward", "means"}
        return mention.is_firm and bool(is_a_noun) and self[mention.start - 1] == "the"

    def _marks_for(self, verb: str, at: int) -> Marks:
        """With what the word is to an order of that verb."""
        if not (phrases := self.phrases(at)):
            return self.marks(at)
        clauses = {one.name for one in self.roster.lexicon.verbs[verb].clauses} if verb else set()
        its = [one for phrase in phrases for one in phrase.meanings if one.verb.name == verb]
        return self.marks(at) | marks_of(
            its_verb=its,
            its_name=any(one.is_own_name for one in its),
            other_verb=not its and self.has_verb(at),
            its_cue=any(clauses.intersection(one.cues) for one in phrases),
            its_clause=any(one.cues.get(name) for one in phrases for name in clauses),
        )

    def _around(self, verb: str, previous: int, at: int, end: int) -> tuple[Marks, ...]:
        """The marks of the words from `at` to `end`, of their neighbours, and of the bracket."""
        following = self.item_end(end) if end == at else end
        places = (at, previous, following, self.item_end(following))
        return *[self.marks_for(verb, place) for place in places], self._ahead(verb, end)

    def _find_ahead(self, verb: str, at: int) -> Marks:
        verbs = [self.marks_for(verb, one) for one in self.verbs if at <= one < at + FURTHEST_VERB]
        its = [one for one in verbs if "its_verb" in one]
        later = (marks for start, marks in self._names if start >= at)
        return self._as_a_whole.union(*later) | marks_of(
            verb_next=its and "its_verb" in verbs[0],
            verb_later=its and "its_verb" not in verbs[0],
            verb_none=not its,
            name_later=any("its_name" in one for one in its),
            other_tag_word=any({"tag_word", "other_verb"} <= one for one in verbs),
        )

    @cached_property
    def _names(self) -> list[tuple[int, Marks]]:
        """Where each begins, with what it is to the words before it."""
        own, foe = self.roster.names_own, self.roster.names_foe
        return [
            (
                one.start,
                marks_of(
                    own_later=own(one), foe_later=foe(one), place_later=any(fit.kind == "place" for fit in one.fits)
                ),
            )
            for one in self.firm
        ]

    @cached_property
    def _as_a_whole(self) -> Marks:
        return marks_of(
            formal=self.is_formal,
            lower=self.text.islower(),
            shouted=self.text.endswith("!"),
            asked="?" in self.text,
            short=len(self) < 4,
            long=len(self) > 12,
            own=any(map(self.roster.names_own, self.firm)),
        )

    def of_a_name(self, mention: Mention, fits: list[Fit]) -> Marks:
        """How well it fits those."""
        distance = min((fit.distance for fit in fits or mention.fits), default=0)
        return marks_of(
            whole=any(fit.is_whole for fit in fits),
            clipped=CLIPPED <= distance < ONE_SLIP,
            slip=distance >= ONE_SLIP,
            further=any(fit.distance + CLIPPED / 2 < distance for fit in mention.fits),
            other_whole=any(fit.is_whole for fit in mention.fits if fit not in fits),
            long=mention.end > mention.start + 1,
            short=mention.end < self.item_end(mention.start),
            group=any(fit.is_group for fit in fits),
            numbered=mention.text[-1].isdigit(),
            several=len(fits) > 1,
            none=not mention.fits,
            friend=any(fit.kind == "unit" and not self.roster.is_foe(fit.names[0]) for fit in fits),
        )


def so_far(reading: Reading[Any]) -> Marks:
    draft, before = reading.draft, reading.before
    follows = marks_of(always=True, first=not before, follows_story=isinstance(before, Story))
    if not isinstance(draft, Draft):
        return follows | draft.marks | marks_of(told=draft.marks & EVIDENCE) if draft else follows
    verb, fillers, last = draft.verb, draft.fillers, reading.last
    due = next((clause for clause in verb.clauses if clause.name == draft.cued[-1]), None) if draft.cued else None
    return follows | marks_of(
        follows_same=isinstance(before, Draft) and before.verb is verb,
        verb=draft.spelling,
        no_verb=not draft.spelling,
        actors="actors" in fillers,
        no_actors="actors" not in fillers and not before,
        targets="targets" in fillers,
        no_targets=verb.target and verb.target_required and "targets" not in fillers,
        clause=any(isinstance(blank, tuple) for blank in fillers),
        awaits=due and any((due.name, place) not in fillers for place in range(len(due.parts))),
        wants=any((name, 0) not in fillers for name in verb.unannounced),
        last_actors=last == "actors",
        last_targets=last == "targets",
        last_clause=isinstance(last, tuple),
        last_own_words=last and fillers[last][-1].start is not None,
        strays="strays" in draft.marks,
        tagged="tagged" in draft.marks,
        answer=verb.timing == "answer",
        flawed=draft.flaws,
    )
