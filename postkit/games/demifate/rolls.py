"""Open rolls: what each does as things stand, working them out again, and closing them.

The odds go by the same arithmetic, from `band_of` to `wound`.
"""

from typing import Literal

from msgspec.structs import replace

from postkit.engine.orders import Order
from postkit.engine.refusals import Refused
from postkit.games.demifate import aspect_names, aspects
from postkit.games.demifate.events import Cause, Returned, Rolled
from postkit.games.demifate.sheets import Rules
from postkit.games.demifate.state import (
    DIE,
    Aspect,
    Band,
    Battle,
    Blow,
    Choice,
    Consequence,
    Guard,
    Invocation,
    Refit,
    Roll,
    Step,
    Unit,
)

type Wound = Literal["armour", "break", "narration", "damage"]


def pay(step: Step, player: str) -> None:
    battle = step.battle
    if not battle.refresh_left(player):
        raise Refused(
            f"{player} has no refresh left for this: all {battle.setup.full_refresh(player)} are spent until "
            "their own turn is resolved. Take out one invocation."
        )
    battle.spent[player] = battle.spent.get(player, 0) + 1


def invoke(step: Step, roll: Roll, purpose: str, aspect: str, order: Order | None) -> Invocation:
    """The die of a reroll or an opposed roll. A guard has no order, and so no typed die."""
    if step.rehearsal:
        return Invocation(aspect, 0)
    throw = step.throw(f"{roll.label}/{purpose}", DIE, order=order)
    return Invocation(aspect, throw.faces[0], bool(throw.typed), guard=order is None)


def let_guard_answer(step: Step, roll: Roll) -> str | None:
    """Oppose the attack if its target's standing order says to. Returns why not, if it could not."""
    battle = step.battle
    assert isinstance(roll.target, str)
    target = battle.units[roll.target]
    is_moot = roll.result == "moot" or (roll.label not in battle.rolls and target.state == "out")
    guard = target.guard
    if not guard or roll.opposed or is_moot or roll.ruled == "failure":
        return None
    if not guard_answers(guard, roll.rules or battle.setup.rules, roll.value):
        return None
    if not battle.refresh_left(target.player):
        return f"{target.player} has no refresh left for its guard."
    if not (found := aspect_names.find(step, guard.aspect, roll.holders)):
        return f"Its guard does nothing, since {guard.aspect} is no longer in play."
    pay(step, target.player)
    roll.opposed = invoke(step, roll, "oppose", found[0], None)
    return None if found[1] else f"Warning: {found[0]} is not on either unit or their zones."


def open_roll(battle: Battle, roll: Roll) -> None:
    battle.rolls[roll.label] = roll
    unit = battle.units[roll.unit]
    unit.roll, unit.has_rolled = roll.label, True
    if roll.is_attack:
        assert isinstance(roll.target, str)
        battle.units[roll.target].was_attacked = True
        deal(battle, battle.units[roll.target], roll.label)
    else:
        _work_out(battle, roll, None, 0)


def deal(battle: Battle, unit: Unit, blow: Blow) -> None:
    """An attack stays open. Anything else is final at once, unless it comes after one that is open."""
    if not unit.blows and not isinstance(blow, str):
        _apply(battle, unit, blow, None)
        return
    if not unit.blows:
        unit.settled_armour = unit.armour
    unit.blows.append(blow)
    _apply(battle, unit, blow, len(unit.blows) - 1)


def rework(battle: Battle, roll: Roll) -> list[Roll]:
    """After a change to this roll, work out again all that follows. Returns the other rolls that changed."""
    if not roll.is_attack:
        _work_out(battle, roll, None, 0)
        return []
    assert isinstance(roll.target, str)
    unit = battle.units[roll.target]
    others = [(other, _effect(other)) for other in battle.attacks_on(unit) if other is not roll]
    had_a_slot = [other for other in battle.attacks_on(unit) if other.slot]
    unit.armour, unit.state, unit.left = unit.settled_armour, "active", None
    unit.consequences = [consequence for consequence in unit.consequences if consequence.blow is None]
    for place, blow in enumerate(unit.blows):
        _apply(battle, unit, blow, place)
    # Where a change only moves a Consequence from one hit to another, its name goes with it.
    orphans = [other for other in had_a_slot if other.named and not other.slot and other is not roll]
    for heir in (other for other in battle.attacks_on(unit) if other.slot and other not in had_a_slot):
        orphan = next((one for one in orphans if one.named and one.social == heir.social), None)
        if heir.slot and orphan and orphan.named and not heir.named:
            name(battle, unit, unit.consequences[heir.slot - 1], orphan.named)
            orphan.named = None
    return [other for other, before in others if _effect(other) != before]


def name(battle: Battle, unit: Unit, consequence: Consequence, text: str) -> None:
    consequence.text = text
    if consequence.blow is not None:
        blow = unit.blows[consequence.blow]
        source = battle.rolls[blow] if isinstance(blow, str) else blow
        assert not isinstance(source, Refit)
        source.named = text


def close_attacks_on(battle: Battle, unit: Unit) -> None:
    if not unit.blows:
        return
    close(battle, battle.attacks_on(unit))
    unit.blows, unit.settled_armour = [], None
    for consequence in unit.consequences:
        consequence.blow = None


def close(battle: Battle, closing: list[Roll]) -> None:
    labels = {roll.label for roll in closing}
    for roll in closing:
        del battle.rolls[roll.label]
        if (unit := battle.units[roll.unit]).roll == roll.label:
            unit.roll = None

    def is_gone(aspect: Aspect) -> bool:
        was_removed = any(works for label, works in aspect.removals.items() if label in labels)
        return was_removed or (aspect.dormant and aspect.roll in labels)

    holders = {roll.target or roll.unit for roll in closing if roll.creates}
    for holder in holders | {roll.removes_from for roll in closing if roll.removes_from}:
        aspects.discard(battle, holder, is_gone)
        for aspect in aspects.situational(battle, holder):
            aspect.roll = None if aspect.roll in labels else aspect.roll
            aspect.removals = {label: works for label, works in aspect.removals.items() if label not in labels}


def tell(step: Step, roll: Roll, cause: Cause, notes: list[str] | None = None) -> None:
    step.tell(Rolled(cause=cause, roll=replace(roll), notes=notes or []))


def tell_change(step: Step, roll: Roll, cause: Cause, notes: list[str] | None = None) -> None:
    """Work the roll out again, and report it with every other that it changed."""
    target = step.battle.units[roll.target] if roll.is_attack and isinstance(roll.target, str) else None
    was_out = target is not None and target.state == "out"
    others = rework(step.battle, roll)
    is_out = target is not None and target.state == "out"
    puts_out = is_out and not was_out and all(other.result != "removal" for other in (roll, *others))
    step.tell(Rolled(cause, replace(roll), notes or [], puts_out))
    for other in others:
        tell(step, other, "follows")
    if target and was_out and not is_out:
        step.tell(Returned(target.name))


def _effect(roll: Roll) -> tuple[object, ...]:
    return roll.result, roll.armour_before, roll.armour_after, roll.slot


def _apply(battle: Battle, unit: Unit, blow: Blow, place: int | None) -> None:
    if isinstance(blow, str):
        _work_out(battle, battle.rolls[blow], unit, place)
    elif isinstance(blow, Choice):
        _take_damage(unit, Consequence(blow.named, blow.social, blow=place), battle.setup.rules.consequences)
    else:
        unit.armour = None if blow.after is None else max(0, blow.after - blow.lost(unit.armour))


def _work_out(battle: Battle, roll: Roll, target: Unit | None, place: int | None) -> None:
    rules = roll.rules or battle.setup.rules
    roll.band = roll.ruled or band_of(rules, roll.value)
    roll.hit = roll.armour_before = roll.armour_after = roll.slot = None
    opposed = roll.opposed.face if roll.opposed and not roll.hit_counts_opposing else None
    hit = hit_after(roll.value if roll.ruled_hit is None else roll.ruled_hit, opposed)
    if roll.ruled_hit is not None and roll.band == "failure":
        roll.band = "partial"
    if roll.band == "failure":
        roll.result = "failure"
    elif target is None:
        roll.result = "worked"
    elif hit is None and not roll.overrules_miss:
        roll.result = "miss"
    elif target.state == "out":
        roll.result, roll.hit = "moot", hit or 0
    else:
        roll.hit, roll.armour_before = hit or 0, target.armour
        target.armour, outcome = wound(rules, roll.hit, target.armour, bool(roll.pierce), roll.ruled)
        roll.armour_after = target.armour
        if outcome == "damage":
            roll.slot = _take_damage(target, Consequence(roll.named, roll.social, blow=place), rules.consequences)
            roll.result = "consequence" if roll.slot else "removal"
        else:
            roll.result = outcome
    _follow_with_aspects(battle, roll)


def _take_damage(unit: Unit, consequence: Consequence, slots: int) -> int | None:
    """The slot that it fills, or None if it removes the unit."""
    if len(unit.consequences) < slots:
        unit.consequences.append(consequence)
        return len(unit.consequences)
    if unit.state != "out":
        unit.state, unit.left = "out", "persuaded" if consequence.social else "broken"
    return None


def _follow_with_aspects(battle: Battle, roll: Roll) -> None:
    if roll.creates:
        newest_first = reversed(aspects.situational(battle, roll.target or roll.unit))
        if created := next((aspect for aspect in newest_first if aspect.roll == roll.label), None):
            created.dormant = not roll.works
    if roll.removes_from:
        for aspect in aspects.situational(battle, roll.removes_from):
            if roll.label in aspect.removals:
                aspect.removals[roll.label] = roll.works


def band_of(rules: Rules, value: int) -> Band:
    if value < rules.fail_below:
        return "failure"
    return "success" if value > rules.succeed_above else "partial"


def guard_answers(guard: Guard, rules: Rules, value: int) -> bool:
    return value > guard.above and band_of(rules, value) != "failure"


def hit_after(value: int, opposed: int | None) -> int | None:
    """None for a miss."""
    return None if opposed is not None and opposed >= value else value - (opposed or 0)


def wound(
    rules: Rules, hit: int, armour: int | None, pierce: bool, ruled: Band | None = None
) -> tuple[int | None, Wound]:
    """The armour that is left after a hit, and what the hit did."""
    if armour:
        if hit < armour:
            return armour - hit, "armour"
        carries_through = hit > armour and (pierce or hit >= rules.crit_at)
        return 0, "damage" if carries_through else "break"
    is_damage = ruled == "success" or (rules.succeed_above if ruled else hit) >= rules.damage_at
    return armour, "damage" if is_damage else "narration"
