"""The weights under which each example's best reading is cheapest, by more the more harm a rival would do."""

from collections import defaultdict

import numpy as np
from scipy.sparse import csr_array
from scipy.special import expit

from postkit.orders.search import DEAREST
from postkit.orders.weights import SIDES

BOUNCED, MISPLAYED = 2.5, 5.0
"""The margins."""
SPARSE, SMALL, CHEAP = 0.15, 0.15, 0.01
"""How much is paid for each weight, for its square, and for what a right reading costs, which is time spent."""
FORK, OWN_VERB = 0.5, 2.0
ROUNDS, RATE = 300, 0.08


def harms(example):
    """Of each reading, and last of bouncing for want of a cheap one. None if no reading found will do."""
    good = example.wants
    if all(kind != good for kind, _ in example.readings.values()):
        return None
    top = max(rank for kind, rank in example.readings.values() if kind == good)

    def harm(kind, rank):
        if kind == good:
            return min(BOUNCED, (top - rank) * (2 if good == "right" else 1))
        return BOUNCED if kind == "flawed" else MISPLAYED

    return [
        *(harm(*one) for one in example.readings.values()),
        {"right": BOUNCED, "flawed": 1.0}.get(good, -np.inf),
    ]


class Numbered(dict):
    def __missing__(self, key):
        self[key] = len(self)
        return self[key]


def _matrix(rows, width):
    ends = np.cumsum([0, *map(len, rows)])
    return csr_array(
        (np.ones(ends[-1], np.float32), [one for row in rows for one in row], ends), (len(rows), width)
    )


def fitted(examples, start):
    """`examples` are paired with how much each counts. Weights are as in weights.json."""
    steps, groups, marks = Numbered(), Numbered(), Numbered()
    readings, margins, firsts, counts = [], [], [], []
    for example, count in examples:
        if its := harms(example):
            firsts.append(len(readings))
            readings += [*([steps[step] for step in choices] for choices in example.readings), []]
            margins += its
            counts.append(count)
        for fork in example.forks:
            firsts.append(len(readings))
            readings += [*([steps[choice]] for choice in fork), []]
            margins += [*(0 if is_made else 0.01 for is_made in fork.values()), -np.inf]
            counts.append(count * FORK * (0.3 if example.wants == "flawed" else 1))
    by_step = [
        [groups[choice, verb, *side] for side in zip(SIDES, setting, strict=True)]
        for choice, verb, setting in steps
    ]
    by_group = [
        [
            marks[heading, side, mark]
            for heading in (choice, f"{verb}: {choice}")[: 1 + bool(verb)]
            for mark in sorted(its)
        ]
        for choice, verb, side, its in groups
    ]
    layers = [_matrix(by_group, len(marks)), _matrix(by_step, len(groups)), _matrix(readings, len(steps))]
    weights = np.array([start.get(heading, {}).get(side, {}).get(mark, 0) / 10 for heading, side, mark in marks])
    # What holds for one verb only must earn its place twice over, so that a new verb has most of what it needs.
    price = np.array([(OWN_VERB if ": " in heading else 1.0) * (mark != "always") for heading, _, mark in marks])
    weights = _descended(weights, price, layers, np.array(margins), np.array(firsts), np.array(counts))
    tables = defaultdict(lambda: defaultdict(dict))
    for (heading, side, mark), weight in sorted(zip(marks, np.rint(weights * 10), strict=True)):
        if weight:
            tables[heading][side][mark] = int(weight)
    return {heading: dict(sides) for heading, sides in tables.items()}


def _descended(weights, price, layers, margins, firsts, counts):
    """By Adam, on the softmax-margin loss."""
    sizes = np.diff([*firsts, len(margins)])
    fixed, counts = np.zeros(len(margins)), np.repeat(counts, sizes)
    fixed[firsts + sizes - 1] = DEAREST
    best = np.where((margins >= 0) & (margins < 0.005), 0, -np.inf)

    def shares(scores):
        each = np.exp(scores - np.repeat(np.maximum.reduceat(scores, firsts), sizes))
        return each / np.repeat(np.add.reduceat(each, firsts), sizes)

    mean, spread = np.zeros_like(weights), np.zeros_like(weights)
    for n in range(1, ROUNDS + 1):
        sums = layers[1] @ (layers[0] @ weights.astype(np.float32))
        costs = layers[2] @ np.logaddexp(0, sums) + fixed
        slope = (counts * ((1 + CHEAP) * shares(best - costs) - shares(margins - costs))).astype(np.float32)
        slope = layers[0].T @ (layers[1].T @ (expit(sums) * (layers[2].T @ slope))) + SMALL * price * weights
        mean, spread = 0.9 * mean + 0.1 * slope, 0.99 * spread + 0.01 * slope**2
        pace = RATE * min(1, 2 - 2 * n / ROUNDS + 0.02) / (np.sqrt(spread / (1 - 0.99**n)) + 0.1)
        weights = weights - pace * mean / (1 - 0.9**n)
        weights = np.sign(weights) * np.maximum(0, abs(weights) - pace * SPARSE * price)
    return weights
