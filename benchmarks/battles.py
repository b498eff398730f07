"""Generated battles of any size, the same on every run but for their dice."""

import random
import re
from pathlib import Path

import yaml

import postkit

PLAYERS = ("Red", "Blue")
WORDS_IN_A_POST = 1500
_SENTENCES = (
    "The column halted where the road bent towards the river, and nobody spoke.",
    "“Wait for it,” the sergeant said. It wasn’t an order so much as a prayer.",
    "Smoke lay along the hedge line *like wet wool*, hiding whatever had fired.",
    "Someone had chalked a name on the hull (misspelt), and the rain had not moved it.",
    "There were three choices: go on, go back, or dig. **They dug.**",
    "[static] The radio gave them half a grid reference and then a dance band.",
    "By the time the second section reached the wall, the first had left it — at a run.",
)


def prose(words, chance):
    """Paragraphs of about that many words in all."""
    return [" ".join(chance.choices(_SENTENCES, k=5)) for _ in range(max(1, words // 70))]


def post(tags, ending, chance):
    paragraphs = prose(WORDS_IN_A_POST, chance)
    for number, tag in enumerate(tags):
        paragraphs[number * len(paragraphs) // len(tags)] += f"\n{tag}"
    return "\n\n".join([*paragraphs, f"{ending}\n"])


def shortened(tag):
    return re.sub(r"Motor |Town ", "", tag)


def loosely(tag):
    """`[attack: Motor Rifles 1 -> Town Militia 1]` as `[Rifles 1 attacks Militia 1]`."""
    verb, actor, target, clauses = re.fullmatch(r"\[(\w+): (.*) -> ([^;]*)(.*)\]", tag).groups()
    return shortened(f"[{actor} {'moves to' if verb == 'move' else 'attacks'} {target}{clauses.replace(';', ',')}]")


class Battle:
    """Two equal sides, in which every unit moves and attacks in every turn."""

    def __init__(self, folder: Path, units: int, is_durable=False, worded=str, has_hidden=False):
        """If it `has_hidden`, one unit in six of each side is hidden, and lies still."""
        self.folder = folder
        self.worded = worded
        self.each = units // 2
        self.in_view = self.each - has_hidden * self.each // 6
        self.toughness = 1000 if is_durable else 1
        self.turn = 0
        self.chance = random.Random(units)

    def write_sheets(self):
        settings = {"title": "Benchmark", "system": self.system, "forum": "xenforo", "turn_hours": 48}
        files = {"battle.yaml": settings | {"players": list(PLAYERS), "order": list(PLAYERS)}, **self.field()}
        for side, player in enumerate(PLAYERS):
            units = [{"name": self.name(side, n), **self.sheet(side, n)} for n in range(self.each)]
            for unit in units[self.in_view :]:
                del unit["at"]
                unit |= {"hidden": True, **self.hiding_place(side)}
            files[f"units/{player.lower()}.yaml"] = {"player": player, "units": units}
        (self.folder / "posts").mkdir(parents=True)
        (self.folder / "units").mkdir()
        for name, content in files.items():
            text = yaml.dump(content, Dumper=yaml.CSafeDumper, sort_keys=False, default_flow_style=None, width=200)
            (self.folder / name).write_text(text, "utf-8")

    def next_post(self):
        side, is_outward = self.turn % 2, self.turn // 2 % 2 == 0
        tags = []
        for number in range(self.in_view):
            tags.append(f"[move: {self.name(side, number)} -> {self.place(side, number, is_outward)}]")
            tags.append(self.attack(side, number))
        return post(
            list(map(self.worded, tags)), "End turn" if self.worded is loosely else "[end turn]", self.chance
        )

    def write_post(self):
        text = self.next_post()
        self.turn += 1
        (self.folder / f"posts/{self.turn:03}-{PLAYERS[1 - self.turn % 2].lower()}.md").write_text(text, "utf-8")

    def resolve(self):
        resolved = postkit.open(self.folder).resolve()
        if not resolved.steps or resolved.faults:
            raise SystemExit(f"{self.folder.name} could not be played: {(resolved.faults or resolved.notes)[:5]}")

    def name(self, side, number):
        return f"{('Motor Rifles', 'Town Militia')[side]} {number + 1}"

    def attack(self, side, number):
        return f"[attack: {self.name(side, number)} -> {self.name(1 - side, number)}]"

    def field(self):
        return {}

    def hiding_place(self, side):
        return {"reserve": True}


class Demifate(Battle):
    system = "demifate"

    @property
    def zones(self):
        return min(60, 5 + self.each // 3)

    def field(self):
        zones = [
            {"name": f"Sector {n}", "aspects": ["Broken ground", f"Landmark {n}"], "next_to": [f"Sector {n + 1}"]}
            for n in range(self.zones)
        ]
        woods = [{"name": self.hiding_place(side)["at"], "next_to": ["Sector 0"]} for side in (0, 1)]
        return {"map.yaml": {"zones": [*zones, {"name": f"Sector {self.zones}"}, *woods]}}

    def hiding_place(self, side):
        """An enemy in its zone would reveal it."""
        return {"at": f"{PLAYERS[side]} Wood"}

    def sheet(self, side, number):
        aspects = ["Line infantry", f"Veterans of hill {number}"]
        return {"at": self.place(side, number, False), "armour": 100 * self.toughness, "aspects": aspects}

    def place(self, side, number, is_outward):
        return f"Sector {number % self.zones + (side != is_outward)}"

    def attack(self, side, number):
        return super().attack(side, number)[:-1] + ("; reroll below 30 with Line infantry]" if number < 3 else "]")


class Bmd(Battle):
    system = "bmd"

    def sheet(self, side, number):
        weapon = {"name": "Rifle", "accuracy": 0, "coverage": 3, "lethality": 3, "range": 18}
        armour = {"name": "Plate", "protection": 3 * self.toughness}
        at = [int(inches) for inches in self.place(side, number, False).split(",")]
        return {"figures": 10, "accuracy": 4, "toughness": 2, "weapon": weapon, "armour": armour, "at": at}

    def place(self, side, number, is_outward):
        return f"{number % 70 * 4}, {number // 70 * 20 + side * 10 + 2 * is_outward}"


class Vaia(Battle):
    """Every other attack is an area."""

    system = "vaia"

    @property
    def size(self):
        return 20 if self.each < 10 else 100 if self.each <= 600 else 300

    def field(self):
        walls = [self.tile(column, self.size - 1) for column in range(0, self.size, 2)]
        return {"map.yaml": {"grid": "square", "size": [self.size, self.size], "walls": walls}}

    def sheet(self, side, number):
        effects = [
            {"name": "Bow", "kind": "ranged", "damage": "(v:8)+2"},
            {
                "name": "Fire",
                "kind": "ranged",
                "damage": "2d6",
                "area": {"type": "impact", "shape": "sphere", "reach": 2},
            },
        ]
        attributes = {"accuracy": 3, "agility": 2, "awareness": 5, "hp": 60 * self.toughness}
        return attributes | {"at": self.place(side, number, False), "effects": effects}

    def place(self, side, number, is_outward):
        across = self.size // 2
        return self.tile(number % across * 2, number // across * 8 + side * 4 + is_outward)

    def attack(self, side, number):
        return super().attack(side, number)[:-1] + f"; using {('Bow', 'Fire')[number % 2]}]"

    @staticmethod
    def tile(column, row):
        first, second = divmod(column, 26)
        return f"{chr(64 + first) if first else ''}{chr(65 + second)}{row + 1}"


SYSTEMS = (Demifate, Bmd, Vaia)


def ready(kind, folder, units, turn=1, **manner):
    """A battle with that turn's post written and not yet resolved."""
    battle = kind(folder, units, is_durable=turn > 2, **manner)
    battle.write_sheets()
    return played_to(battle, turn)


def played_to(battle, turn):
    while battle.turn < turn:
        battle.resolve()
        battle.write_post()
    return battle
