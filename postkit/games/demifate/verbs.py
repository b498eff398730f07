"""Demifate's tags."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from postkit.common.names import Index, key
from postkit.common.syntax import quote, split, unquote
from postkit.engine import shared_tags
from postkit.engine.lookup import NUMBER, OWN_UNITS, PLACE, ROLLED, TARGET, TEXT, Lookup
from postkit.engine.refusals import Refused
from postkit.engine.verbs import Clause, Part, Verb, not_offered
from postkit.games.demifate import actions, answers, aspects, rulings, turn
from postkit.games.demifate.state import Battle, Holder, ZoneName

PLACEHOLDER, ANY_ASPECT = "your words", "your Aspect"
"""The blanks in the reply tags that results offer."""


class NewName(Struct, frozen=True):
    old: str
    new: str

    def __str__(self) -> str:
        return f"{quote(self.old)} -> {quote(self.new)}"


def _find_holder(lookup: Lookup, text: str) -> Holder | None:
    zones = lookup.places
    unit, zone = lookup.find_unit(text), zones.get(unquote(text))
    if unit and zone:
        raise Refused(f"{text} is both a unit and a zone. Write `unit {text}` or `zone {text}`.")
    if not unit and not zone:
        kind, _, name = text.partition(" ")
        unit = lookup.find_unit(name) if key(kind) == "unit" else None
        zone = zones.get(unquote(name)) if key(kind) == "zone" else None
    return ZoneName(zone) if zone else unit


def _holder(lookup: Lookup, text: str) -> Holder:
    if holder := _find_holder(lookup, text):
        return holder
    if nearest := lookup.battle.setup.zone_names.nearest(text, 0.7):
        raise Refused(f"There is no unit or zone called {text}. Did you mean {nearest}?")
    return lookup.unit(text)


def _holders(lookup: Lookup, text: str) -> list[Holder]:
    if holder := _find_holder(lookup, text):
        return [holder]
    is_near_a_zone = not any(c in text for c in ",-") and Index(lookup.battle.setup.zones).nearest(text, 0.7)
    return [_holder(lookup, text)] if is_near_a_zone else [*lookup.unit_list(text)]


def _own_words(lookup: Lookup, text: str) -> str:
    # The blank is often kept as a label: `your words: Burst boiler`.
    label, _, words = text.partition(":")
    text = words.strip() if key(label) == key(PLACEHOLDER) and words.strip() else text
    if key(text).startswith(key(PLACEHOLDER)):
        raise Refused(f"Put your own words in place of `{PLACEHOLDER}`.")
    if key(ANY_ASPECT) in key(text):
        raise Refused(f"Choose an Aspect, and put its name in place of `{ANY_ASPECT}`.")
    return lookup.text(text)


def _new_name(lookup: Lookup, text: str) -> NewName:
    if len(names := split(text, "arrow")) != 2 or not all(names):
        raise Refused("Write it as `rename Old -> New`.")
    return NewName(*map(lookup.text, names))


def _aspects_in_play(battle: Battle, units: list[str]) -> Iterator[str]:
    return aspects.each_at_hand(battle, [*units, *map(ZoneName, battle.setup.zones)])


def _attackers(battle: Battle, unit: str) -> dict[str, int]:
    target = battle.units[unit]
    return {roll.unit: roll.value for roll in battle.open_to_opposing(target) or battle.attacks_on(target)}


def _own_roll(battle: Battle, unit: str) -> dict[str, int]:
    roll = battle.open_to_rerolling(battle.units[unit])
    return {unit: roll.value} if roll else {}


ASPECT = Part("Aspect", _own_words, choices=_aspects_in_play)
NEW_ASPECT = Part("Aspect", _own_words)
HOLDER = Part("Target", _holder, ("unit", "place"))
HOLDERS = Part("Unit", _holders, ("unit", "place"))

CREATES = (Clause("creates {}", (NEW_ASPECT,)), Clause("for {} rounds", (NUMBER,)))
MUST_CREATE = (Clause("creates {}", (NEW_ASPECT,), required=True), CREATES[1])
ON_A_ROLL = (
    Clause("reroll below {} with {}", (NUMBER, ASPECT)),
    *CREATES,
    Clause("removes {}", (ASPECT,)),
    ROLLED,
)
WITH = Clause("with {}", (ASPECT,), required=True)

MOVE = Verb(
    name="move",
    meaning="One zone is free; two is the unit's action.",
    timing="order",
    play=turn.move,
    phase="move",
    offer=lambda offers, unit: offers.move(unit),
    subject=OWN_UNITS,
    target=Part("Zone", PLACE.read, ("place",)),
    clauses=(Clause("carrying {}", (Part("Units", Lookup.unit_list, ("friend",)),)), shared_tags.AGREED, *CREATES),
)
ATTACK = Verb(
    name="attack",
    meaning="Rolls 1d100.",
    timing="order",
    play=actions.attack,
    phase="roll",
    offer=lambda offers, unit: offers.attack(unit),
    subject=OWN_UNITS,
    target=TARGET,
    clauses=(Clause("pierce with {}", (ASPECT,)), Clause("social"), *ON_A_ROLL),
)
ATTEMPT = Verb(
    name="attempt",
    meaning="Rolls 1d100 to improve the unit's situation.",
    timing="order",
    play=actions.attempt,
    phase="roll",
    offer=lambda offers, unit: offers.attempt(unit),
    subject=OWN_UNITS,
    target=HOLDER,
    target_required=False,
    clauses=(ON_A_ROLL[0], Clause("creates {}", (NEW_ASPECT,), is_implied=True), *ON_A_ROLL[2:]),
)
SUPPORT = Verb(
    name="support",
    meaning="Puts an Aspect on a unit or zone, with no roll.",
    timing="order",
    play=actions.create,
    offer=lambda offers, unit: offers.support(unit),
    subject=OWN_UNITS,
    target=HOLDER,
    clauses=MUST_CREATE,
)
PREPARE = Verb(
    name="prepare",
    meaning="Gives the unit an Aspect, with no roll.",
    timing="order",
    play=actions.create,
    offer=lambda offers, unit: offers.prepare(unit),
    subject=OWN_UNITS,
    clauses=MUST_CREATE,
)
RECOVER = Verb(
    name="recover",
    meaning="The Consequence can no longer be invoked; its slot stays full.",
    timing="order",
    play=actions.recover,
    offer=lambda offers, unit: offers.recover(unit),
    subject=OWN_UNITS,
    clauses=(Clause("{}", (Part("Consequence", TEXT.read),), is_implied=True), *CREATES),
    example="[recover: Unit; Consequence]",
)
SPEECH = Verb(
    name="speech",
    meaning="A long speech. Short speech is prose, and free.",
    timing="order",
    play=actions.create,
    offer=not_offered,
    subject=OWN_UNITS,
    clauses=CREATES,
    in_crib=False,
)
REROLL = Verb(
    name="reroll",
    meaning="Rolls 1d100+10 and keeps the higher. Costs 1 refresh.",
    timing="answer",
    play=answers.reroll,
    phase="reroll",
    offer=lambda offers, unit: offers.reroll(unit),
    subject=replace(OWN_UNITS, among=_own_roll),
    is_open_to=Battle.open_to_rerolling,
    clauses=(WITH, ROLLED),
)
OPPOSE = Verb(
    name="oppose",
    meaning="Takes 1d100 off an attack that landed. Costs 1 refresh.",
    timing="answer",
    play=answers.oppose,
    phase="oppose",
    offer=lambda offers, unit: offers.oppose(unit),
    subject=OWN_UNITS,
    is_open_to=Battle.open_to_opposing,
    target=Part("Attacker", Lookup.unit_list, ("enemy",), among=_attackers, is_each=True),
    target_required=False,
    clauses=(WITH, ROLLED),
    example="[oppose: Unit -> Attacker; with Aspect]",
)
GUARD = Verb(
    name="guard",
    meaning="Opposes each attack over N at once, while refresh lasts.",
    timing="answer",
    play=answers.guard,
    offer=lambda offers, unit: offers.guard(unit),
    subject=OWN_UNITS,
    clauses=(Clause("above {}", (NUMBER,)), Clause("with {}", (ASPECT,)), Clause("off")),
    example="[guard: Unit; above N; with Aspect]",
)
CONSEQUENCE = Verb(
    name="consequence",
    meaning="Names the damage that your unit took.",
    timing="answer",
    play=answers.name_consequence,
    phase="naming",
    offer=lambda offers, unit: offers.consequence(unit),
    subject=OWN_UNITS,
    is_open_to=lambda _, unit: unit.unnamed,
    clauses=(Clause("{}", (Part("Text", _own_words),), required=True), Clause("voluntary"), Clause("social")),
)
EXPIRE = Verb(
    name="expire",
    meaning="Ends a situational Aspect that you created.",
    timing="answer",
    play=rulings.expire,
    subject=HOLDERS,
    clauses=(Clause("{}", (ASPECT,), required=True),),
    in_crib=False,
)
SCENE = Verb(
    name="scene",
    meaning="Sets an Aspect of the whole scene, until the same tag with off.",
    timing="answer",
    play=rulings.set_scene,
    subject=NEW_ASPECT,
    clauses=(Clause("off"), Clause("because {}", (TEXT,))),
    gm_only=True,
    in_crib=False,
)
RULE = shared_tags.ruling(
    rulings.rule,
    Clause("armour {}", (NUMBER,)),
    Clause("consequence {}", (TEXT,)),
    Clause("social"),
    Clause("clear {}", (TEXT,)),
    Clause("aspect {}", (TEXT,)),
    Clause("rename {}", (Part("Old -> New", _new_name),)),
    *map(Clause, rulings.BANDS),
    Clause("hit {}", (NUMBER,)),
    *map(Clause, rulings.OF_A_BORDER),
    subject=HOLDERS,
    target=HOLDER,
    target_required=False,
)
DEPLOY = shared_tags.extend(shared_tags.DEPLOY, *CREATES, Clause("unseen"), play=turn.deploy)

VERBS = (
    *(MOVE, ATTACK, ATTEMPT, SUPPORT, PREPARE, RECOVER, SPEECH),
    *(REROLL, OPPOSE, GUARD, CONSEQUENCE, EXPIRE),
    *(DEPLOY, SCENE, RULE),
)
