"""Reads every post with the weights as they are, fits new ones to the readings found, and does so again."""

import json
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import yaml

from postkit.battle.opened import OpenedBattle
from postkit.orders import weights
from postkit.orders.roster import Roster
from tests.meant import played, started
from tests.weighing.examples import examples
from tests.weighing.fitting import fitted

TESTS = Path(__file__).parent.parent
RULE_CASE = 8
"""How many posts one counts for."""
MISSED = 3
"""How much more one counts for each round that has misread it."""


def suites():
    for path in sorted((TESTS / "meant_posts").glob("*.yaml")):
        yield yaml.load(path.read_bytes(), yaml.CSafeLoader), 1
    for game in yaml.load((TESTS / "loose_orders.yaml").read_bytes(), yaml.CSafeLoader).values():
        for author, heading in (("Red", "orders"), ("Umpire", "rulings")):
            posts = [
                {"text": text, "means": means} for means, texts in game.get(heading, {}).items() for text in texts
            ]
            if author == "Red":
                posts += [{"text": text, "means": "ask", "offer": offer} for text, offer in game["faults"].items()]
                posts += [{"text": text, "means": ""} for text in (*game["asides"], *game["prose"])]
            yield game | {"author": author, "posts": posts}, RULE_CASE


def read(suite):
    with tempfile.TemporaryDirectory() as folder:
        game, author = started(folder, suite), suite.get("author") or suite["battle"]["order"][0]
        roster = Roster(OpenedBattle(game.folder).lookup, author)

        def is_refused(tags):
            return played(game, author, {"text": tags, "means": "ask"}) == "asked"

        return list(examples(suite["posts"], roster, is_refused, with_every_verb="orders" in suite))


def main(rounds):
    every, counts = zip(*suites(), strict=True)
    found, misses = {}, Counter()
    for _ in range(rounds):
        with ProcessPoolExecutor() as pool:
            latest = [(n, one) for n, its in enumerate(pool.map(read, every)) for one in its]
        # A reading that an earlier round found cheap stays a rival.
        for n, one in latest:
            earlier = found.get((n, one.text, one.wants), {})
            one.readings.update({choices: what for choices, what in earlier.items() if choices not in one.readings})
            found[n, one.text, one.wants] = one.readings
            misses[n, one.text] += one.is_missed
        tables = fitted(
            [(one, counts[n] * (1 + MISSED * misses[n, one.text])) for n, one in latest],
            json.loads(weights.PATH.read_bytes()),
        )
        lines = (
            f"{json.dumps(heading)}: {json.dumps(sides, ensure_ascii=False)}" for heading, sides in tables.items()
        )
        weights.PATH.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
        print(f"{len(latest):,} brackets; misread before: {sum(one.is_missed for _, one in latest):,}")


if __name__ == "__main__":
    main(int(sys.argv[1]))
