"""A finished order held against the battle: the Orders that it comes to, or what is wrong with it."""

import re
from itertools import groupby

from postkit.common.syntax import quote
from postkit.engine.orders import Order
from postkit.engine.refusals import Refused
from postkit.engine.verbs import Part, write_tag
from postkit.orders.grammar import orders_of
from postkit.orders.names import ONE_SLIP, Fit, Mention, could_be, fitting, nearest
from postkit.orders.readings import EVERY_HIT, ONESELF, USING, Blank, Draft, Filler, Flaw
from postkit.orders.roster import Roster

_MOST_OFFERS = 4


class Settled:
    def __init__(self, draft: Draft, roster: Roster) -> None:
        self.draft, self.verb, self._roster = draft, draft.verb, roster
        self.flaws = list(draft.flaws)
        self.slips: dict[str, str] = {}
        """What was typed, with the name that it was taken for."""
        self.names: dict[Blank, list[str]] = {}
        self.unknown: dict[Blank, str] = {}
        """Words that name nothing."""
        self._either: tuple[Blank, list[str]] | None = None
        self._texts: dict[Blank, list[str]] = {}
        given = {*draft.cued, *(blank[0] for blank in draft.fillers if isinstance(blank, tuple))}
        self._clauses = [clause for clause in self.verb.clauses if clause.name in given or clause.required]
        self._fill("actors", self.verb.subject, self.verb.subject_required, "")
        self._fill("targets", self.verb.target, self.verb.target_required, "")
        for clause in self._clauses:
            for place, part in enumerate(clause.parts):
                self._fill((clause.name, place), part, True, f" of `{clause.form}`" * (clause.name != "text"))
        self.orders: list[Order] = []
        try:
            self.orders = [] if self.flaws else orders_of(self.verb, *self._parts(self._texts), roster.lookup)
        except Refused as refusal:
            self.flaws.append(Flaw(str(refusal)))

    @property
    def actors(self) -> list[str]:
        return [name for name in self.names["actors"] if name in self._roster.battle.units]

    @property
    def is_likely(self) -> bool:
        return all(self._roster.is_ready(name, self.verb) for name in self.actors)

    @property
    def reading(self) -> str:
        """The proper tag. A blank that could not be filled has its own name there."""
        return self.spelt({})

    @property
    def offers(self) -> list[str]:
        """The tags that it seems to mean, each with every clause that was written."""
        if any(flaw.loses_words for flaw in self.flaws):
            return []
        blank, names = self._either or ("actors", [])
        others = (
            [quote(name) if text == quote(names[0]) else text for text in self._texts[blank]] for name in names
        )
        return [self.spelt({blank: texts}) for texts in others][:_MOST_OFFERS] or [self.reading]

    def spelt(self, instead: dict[Blank, list[str]]) -> str:
        subject, target, blanks = self._parts(self._texts | instead)
        clauses = [clause.filled(blanks[clause.name]) for clause in self._clauses]
        return write_tag(self.draft.spelling or self.verb.name, subject, target, clauses)

    def _parts(self, texts: dict[Blank, list[str]]) -> tuple[str, str, dict[str, list[str]]]:
        blanks = {
            clause.name: [
                " ".join(texts[clause.name, place])
                if "numbers" in part.holds
                else _in_ranges(texts[clause.name, place])
                for place, part in enumerate(clause.parts)
            ]
            for clause in self._clauses
        }
        return _in_ranges(texts["actors"]), _in_ranges(texts["targets"]), blanks

    def _fill(self, blank: Blank, part: Part | None, is_required: bool, whose: str) -> None:
        texts, names = self._texts.setdefault(blank, []), self.names.setdefault(blank, [])
        if not part:
            return
        for filler in self.draft.fillers.get(blank, ()):
            if isinstance(filler.what, str):
                texts += self._from_text(blank, part, filler)
            elif filler.what.fits:
                chosen = [one for one in self._choose(blank, part, filler.what, filler.roles) if one not in names]
                names += chosen
                texts += map(quote, chosen)
            else:
                texts.append(self._not_known(blank, part, filler.what.text))
        if not texts and blank == "actors" and "own" in part.holds and is_required:
            names += self._only_actor()
            texts += map(quote, names)
        if not texts and is_required:
            self.flaws.append(Flaw(f"The {part.name}{whose} is missing.", loses_words=not isinstance(blank, str)))
            texts.append(part.name)

    def _only_actor(self) -> list[str]:
        """An order needs no name if only one unit has that effect, or anything to answer."""
        roster, effects = self._roster, [str(one.what) for one in self.draft.fillers.get(USING, ())]
        if not (effects or (self.verb.is_open_to and self.verb.timing == "answer" and self.draft.spelling)):
            return []
        able = [name for name in roster.own_units if roster.is_ready(name, self.verb)]
        for choices in (
            part.choices for clause in self._clauses for part in clause.parts if part.choices and effects
        ):
            able = [name for name in able if fitting(effects[0], choices(roster.battle, [name]))]
        if (among := self.verb.target and self.verb.target.among) and len(able) > 1:
            aims = {filler.what for filler in self.draft.fillers.get("targets", ()) if isinstance(filler.what, str)}
            aims |= {name for one in self.draft.mentions("targets") for fit in one.fits for name in fit.names}
            rolls = {name: among(roster.battle, name) for name in able}
            able = [name for name in able if not aims.isdisjoint((*rolls[name], *map(str, rolls[name].values())))]
        return able if len(able) == 1 else []

    def _from_text(self, blank: Blank, part: Part, filler: Filler) -> list[str]:
        text = str(filler.what)
        if filler.start is not None and part.holds:
            is_free = self._roster.takes_any_words(part)
            return [
                self._not_known(blank, part, text)
                if not is_free
                else quote(text)
                if "place" in part.holds
                else text
            ]
        if text == ONESELF:
            return self._texts["actors"]
        if part.among:
            # `the 77` is whoever rolled it.
            rollers = [quote(name) for name, roll in self._among(part).items() if text in (str(roll), EVERY_HIT)]
            if len(rollers) > 1 and text != EVERY_HIT:
                self.flaws.append(Flaw(could_be(f"The {text}", rollers)))
            self.names[blank] += [name for name in self._among(part) if quote(name) in rollers]
            return rollers if rollers or text == EVERY_HIT else [self._not_known(blank, part, f"the {text}")]
        return [text]

    def _not_known(self, blank: Blank, part: Part, text: str) -> str:
        noun = " or ".join(dict.fromkeys("place" if kind == "place" else "unit" for kind in part.holds))
        # An offer for `Raiders 1-3` must keep all three.
        first, more = re.split(r"(?<=\d)(?=\D.*\d$)|$", text, maxsplit=1)
        meant = self._roster.suggestion(first, part)
        self.unknown[blank] = text
        self.flaws.append(
            Flaw(
                f"There is no {noun} called {text}." + f" Did you mean {meant}{more}?" * bool(meant),
                loses_words=False,
            )
        )
        return quote(meant) + more if meant else part.name

    def _choose(self, blank: Blank, part: Part, mention: Mention, roles: frozenset[str]) -> list[str]:
        if not (fits := nearest(self._roster.suiting(mention, part, self._helps(part)))):
            fits = nearest(mention.fits)[:1]
            self.flaws += self._of_another_kind(part, mention, fits[0], roles)
        names = list(dict.fromkeys(name for fit in fits for name in self._members(blank, part, fit)))
        is_singular = "singular" in self.draft.marks and not mention.text.endswith(("s", "men"))
        is_for_one = blank == "targets" or "any one" in roles or (blank == "actors" and is_singular)
        if len(names) > 1 and "every" not in roles and (len(fits) > 1 or (is_for_one and fits[0].is_group)):
            self.flaws.append(Flaw(could_be(mention.text, names), loses_words=False))
            self._either = self._either or (blank, names)
            return names[:1]
        if fits[0].distance >= ONE_SLIP:
            self.slips[mention.text] = _in_ranges(names)
            if self.verb.is_final:
                message = f"`{self.verb.name}` cannot be taken back, so spell {mention.text} right."
                self.flaws.append(Flaw(message, loses_words=False))
        return names

    def _of_another_kind(self, part: Part, mention: Mention, fit: Fit, roles: frozenset[str]) -> list[Flaw]:
        """Only a full name can aim an attack at one's own side."""
        if fit.kind == "unit" and "own" in part.holds:
            return [Flaw(self._roster.lookup.whose_unit(fit.names[0]))]
        if fit.kind != "unit" or "enemy" not in part.holds:
            return [Flaw(f"{mention.text} is not {'a place' if fit.kind == 'unit' else 'a unit'}.")]
        is_meant = fit.is_whole and len(fit.names) == 1 and "toward" in roles and self.draft.spelling
        return (
            []
            if is_meant
            else [Flaw(f"{fit.names[0]} is on your own side. If you do mean it, give its name in full.")]
        )

    def _members(self, blank: Blank, part: Part, fit: Fit) -> list[str]:
        """A group's name is those of it that can be meant."""
        roster, names = self._roster, fit.names
        if not fit.is_group or fit.kind != "unit":
            return names
        if blank == "actors":
            return [name for name in names if roster.is_ready(name, self.verb)] or names
        likely = self._among(part)
        return [name for name in names if name in likely] or list(filter(roster.is_in_play, names)) or names

    def _among(self, part: Part) -> dict[str, int]:
        units = self._roster.own_units if part is self.verb.subject else self.actors
        each = (part.among(self._roster.battle, unit) for unit in units) if part.among else ()
        return {name: roll for rolls in each for name, roll in rolls.items()}

    def _helps(self, part: Part) -> bool:
        texts = [one.what for one in self.draft.every_filler if isinstance(one.what, str)]
        sheets = self._roster.battle.setup.sheets
        return any(part.helps(sheets[actor], texts) for actor in self.actors) if part.helps else False


def _in_ranges(texts: list[str]) -> str:
    """`Rifles 1-3, Drone`."""

    def run(place: int, text: str) -> object:
        stem, _, number = text.rpartition(" ")
        return (stem, int(number) - place) if stem and number.isdecimal() and number[0] != "0" else place

    runs = [[text for _, text in alike] for _, alike in groupby(enumerate(texts), lambda one: run(*one))]
    return ", ".join(run[0] + f"-{run[-1].rpartition(' ')[2]}" * (len(run) > 1) for run in runs)
