"""Whether an effect can be used on what a tag names. No die comes into it."""

from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from postkit.common.names import Index, counted, listing
from postkit.engine.orders import Order
from postkit.engine.refusals import NotAsThingsStand, Refused
from postkit.games.vaia.effects import Area, Effect
from postkit.games.vaia.field import Battlefield, Crowd
from postkit.games.vaia.grid import Tile, name_of, tile_of
from postkit.games.vaia.sheets import Sheet
from postkit.games.vaia.state import Battle, Unit
from postkit.orders.names import choose, fitting

POINTED = ("line", "rail", "cone")
"""These shapes go from the caster towards their aim."""
_GO_STRAIGHT = (*POINTED, "cube")
"""These shapes lie flat on the map, so a portal does not bring their far end nearer."""


class AtTile(Struct, frozen=True):
    """A tile as a target."""

    tile: Tile
    is_also_a_unit: bool

    def __str__(self) -> str:
        return ("tile " if self.is_also_a_unit else "") + name_of(self.tile)


class Spot(Struct, frozen=True):
    name: str
    tile: Tile
    elevation: int
    unit: Unit | None = None


class Cast(Struct, frozen=True):
    """One use of an effect."""

    unit: Unit
    effect: Effect
    caster: Spot
    spots: list[Spot]
    extent: int
    """Its Range or Reach, with bonuses."""
    centred: bool
    accuracy: int = 0
    evasion: int = 0
    """These two are the tag's modifiers."""

    @property
    def aim(self) -> Spot:
        return self.spots[0]

    def cube(self, size: list[int]) -> tuple[range, range, range]:
        """Its columns, rows and elevations. The odd tile of a centred cube is on the higher side."""
        corner = (*self.aim.tile, self.aim.elevation)
        starts = (at - self.centred * ((side - 1) // 2) for at, side in zip(corner, size, strict=True))
        columns, rows, levels = (range(start, start + side) for start, side in zip(starts, size, strict=True))
        return columns, rows, levels


def _effect_named(sheet: Sheet, text: str | None) -> Effect:
    if not sheet.effects:
        raise Refused(f"{sheet.name} has no effects on its sheet, so it has nothing to use.")
    names = [effect.name for effect in sheet.effects]
    # `heals` or `shoots` in a loose tag stands for the unit's only effect that does.
    if text == "shooting" or (text == "healing" and not fitting(text, names)):
        shots = (one for one in sheet.effects if one.distance_kind == "ranged" and not one.is_help)
        suiting = [
            one.name for one in (shots if text == "shooting" else (one for one in sheet.effects if one.heals))
        ]
        text = suiting[0] if len(suiting) == 1 else None if text == "shooting" else text
    if text is None and len(names) > 1:
        raise Refused(f"Say which effect {sheet.name} uses: add `; using` and {listing(names, 'or')}.")
    if text is None or text in names:
        return sheet.effects[names.index(text) if text else 0]
    if not (name := choose(text, names)):
        raise Refused(f"{sheet.name} has no effect called {text}. {Index(names).hint(text)}")
    return sheet.effects[names.index(name)]


def aim_order(battle: Battle, field: Battlefield, crowd: Crowd, order: Order) -> Cast:
    effect, targets = _effect_named(battle.setup.sheets[order.subject], order.value("using")), order.target or []
    if not effect.area and len(targets) == 1 and isinstance(targets[0], AtTile):
        targets = [_only_unit_on(crowd, targets[0], effect)]
    cast = aim(battle, field, battle.units[order.subject], effect, targets, order.has("centred"))
    return replace(cast, accuracy=order.value("accuracy", 0), evasion=order.value("evasion", 0))


def _only_unit_on(crowd: Crowd, target: AtTile, effect: Effect) -> str:
    names = [unit.name for unit in crowd.on([target.tile])]
    if len(names) != 1:
        there = f"{listing(names, most=4)} share" if names else "nobody is on"
        raise NotAsThingsStand(f"{effect.name} has no area, and {there} {target}. Name the unit that it is for.")
    return names[0]


def aim(
    battle: Battle,
    field: Battlefield,
    unit: Unit,
    effect: Effect,
    targets: list[str | AtTile],
    centred: bool = False,
) -> Cast:
    """The cast, or Refused."""
    area, caster = effect.area, spot_of(unit)
    if centred and not (area and area.shape == "cube"):
        raise Refused(f"Only a cube can be `centred`, and {effect.name} is not one. Take that out.")
    if not targets and not centred:
        raise Refused(f"The arrow and target are missing. To use {effect.name} on itself, write `-> {unit.name}`.")
    if len(targets) > 1 and not (area and area.shape in ("trail", "specified")):
        raise Refused(f"{effect.name} takes one target. Write a tag for each.")
    spots = [caster] if centred else [_spot(battle, caster, target) for target in targets]
    cast = Cast(unit, effect, caster, spots, battle.extent(unit, effect), centred)
    if not area:
        _check_single(field, cast)
    elif area.shape == "trail":
        _check_trail(field, cast, area)
    else:
        _check_area(field, cast, area)
    return cast


def spot_of(unit: Unit) -> Spot:
    return Spot(unit.name, tile_of(unit.at), unit.elevation, unit)


def _spot(battle: Battle, caster: Spot, target: str | AtTile) -> Spot:
    """A tile means the ground, unless the caster is on it."""
    if isinstance(target, str):
        return spot_of(battle.units[target])
    return Spot(str(target), target.tile, caster.elevation if target.tile == caster.tile else 0)


def _check_single(field: Battlefield, cast: Cast) -> None:
    _require_within(cast, cast.aim, field.distance(cast.caster.tile, cast.aim.tile))
    require_clear_line(field, cast.caster, cast.aim, cast.extent)


def require_clear_line(field: Battlefield, start: Spot, end: Spot, extent: int) -> None:
    if walls := field.walls_in_the_way(start.tile, end.tile, extent):
        raise NotAsThingsStand(
            f"The wall at {name_of(walls[0])} is between {start.name} and {end.name}. "
            "Move to a tile with a clear line first, or choose another target."
        )


def _check_trail(field: Battlefield, cast: Cast, area: Area) -> None:
    steps = list(pairwise([cast.caster, *cast.spots]))
    for last, spot in steps:
        is_repeat = spot.tile == last.tile and last is not cast.caster
        if not is_repeat and spot.tile not in field.neighbours(last.tile):
            raise (NotAsThingsStand if spot.unit or last.unit not in (None, cast.unit) else Refused)(
                f"{_placed(spot)} is not adjacent to {_placed(last)}. A trail starts next to its caster, "
                "and goes on from tile to tile: list every tile."
            )
    length = sum(max(spot.tile != last.tile, abs(spot.elevation - last.elevation)) for last, spot in steps)
    _require_no_more_than(cast, area.length, length, "Every step counts, back or up or down. List fewer.")


def _check_area(field: Battlefield, cast: Cast, area: Area) -> None:
    start, tile = cast.caster.tile, cast.aim.tile
    if area.shape == "specified":
        _require_no_more_than(cast, area.tiles, len({spot.tile for spot in cast.spots}))
    elif area.shape in POINTED:
        if tile == start:
            raise (Refused if cast.aim.unit in (None, cast.unit) else NotAsThingsStand)(
                f"A {area.shape} needs a direction, and {name_of(tile)} is the caster's own tile. Name another."
            )
    elif area.type in ("engulf", "emanation") and tile in field.walls:
        raise NotAsThingsStand(f"{name_of(tile)} is a wall, and an {area.type} cannot start in one. Aim beside it.")
    if area.shape == "cube":
        _check_cube(field, cast, area)
        return
    measure = field.grid.distance if area.shape in _GO_STRAIGHT else field.distance
    for spot in cast.spots:
        _require_within(cast, spot, measure(start, spot.tile))


def _check_cube(field: Battlefield, cast: Cast, area: Area) -> None:
    grid, caster = field.grid, cast.caster
    columns, rows, levels = cast.cube(area.size)
    if cast.effect.distance_kind == "ranged":
        ends = [(column, row) for column in columns for row in (max(rows[0], 0), min(rows[-1], grid.rows - 1))]
        corner = max((end for end in ends if end in grid), key=lambda end: grid.distance(caster.tile, end))
        level = max(levels[0], levels[-1], key=lambda level: abs(level - caster.elevation))
        farthest = Spot(f"The cube's far corner, {name_of(corner)},", corner, level)
        _require_within(cast, farthest, grid.distance(caster.tile, corner))
    elif not levels[0] - 1 <= caster.elevation <= levels[-1] + 1 or not any(
        column in columns and row in rows for column, row in grid.around([caster.tile], 1)
    ):
        raise NotAsThingsStand(
            f"{cast.effect.name} has no Range, so the cube must touch {_placed(caster)} by an edge or a corner. "
            f"It runs from {name_of(cast.aim.tile)} towards higher columns and rows: name another corner."
        )


def _require_no_more_than(cast: Cast, most: int | None, listed: int, fix: str = "List fewer.") -> None:
    if listed > (most or 0):
        raise Refused(f"{cast.effect.name} covers up to {counted(most or 0, 'tile')}, not {listed}. {fix}")


def _require_within(cast: Cast, spot: Spot, across: int) -> None:
    effect, height = cast.effect, abs(spot.elevation - cast.caster.elevation)
    if max(across, height) <= cast.extent:
        return
    if effect.hit_mode == "touch":
        limit = f"out of reach: {effect.name} is a Touch, which needs a shared tile"
    elif effect.distance_kind == "adjacent":
        limit = f"out of reach: {effect.name} goes only to an Adjacent tile"
    else:
        word = "Range" if effect.distance_kind == "ranged" else "Reach"
        limit = f"out of {word}: {effect.name} has {word} {cast.extent}"
    far = counted(max(across, height), "tile") + (" in elevation" if height > across else "")
    raise NotAsThingsStand(
        f"{_placed(spot)} is {far} from {_placed(cast.caster)}, {limit}. Move closer first, or aim nearer."
    )


def _placed(spot: Spot) -> str:
    return f"{spot.name} at {name_of(spot.tile)}" if spot.unit else spot.name


def require_within_reach(battle: Battle, field: Battlefield, unit: Unit, target: Unit) -> None:
    extent = max([1, *(battle.extent(unit, effect) for effect in battle.setup.sheets[unit.name].effects)])
    here, there = spot_of(unit), spot_of(target)
    distance = max(field.distance(here.tile, there.tile), abs(here.elevation - there.elevation))
    if distance > extent:
        raise NotAsThingsStand(
            f"{target.name} at {target.at} is {counted(distance, 'tile')} from {unit.name} at {unit.at}, "
            f"and out of reach: {unit.name} reaches {counted(extent, 'tile')} at most. Move closer first."
        )
    require_clear_line(field, here, there, extent)
