"""Whose secret a thing is. views.py keeps it from everyone else."""

from collections.abc import Iterable

from postkit.engine.events import Waiting
from postkit.engine.orders import Fault, Order
from postkit.engine.state import AnyBattle


def keeper(battle: AnyBattle, names: Iterable[str | None]) -> str | None:
    """The player of the first of these that is a hidden unit."""
    for name in names:
        if name in battle.units and (unit := battle.units[name]).hidden:
            return str(unit.player)
    return None


def secret_of(battle: AnyBattle, posted: Order | Fault) -> str | None:
    """Whose secret a tag's own words are. What an order does once it is played is another matter."""
    channel = posted.tag.channel
    if isinstance(posted, Fault):
        return posted.tag.author if channel in ("secret", "private") else None
    return posted.tag.author if channel == "private" else keeper(battle, posted.names(in_clauses=True))


def as_waiting(battle: AnyBattle, posted: Order | Fault, holds_everyone: bool = False) -> Waiting:
    tag, secret = posted.tag, secret_of(battle, posted)
    in_thread = tag.channel == "thread"
    if isinstance(posted, Fault):
        return Waiting(tag.author, tag.text, True, posted.slip.message, in_thread, holds_everyone, secret=secret)
    return Waiting(posted.author, str(posted), in_thread=in_thread, secret=secret)
