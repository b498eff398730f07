"""The parser's weights can be fitted again."""

from math import exp, log1p

from postkit.orders.weights import SIDES
from tests.weighing.fitting import fitted
from tests.weighing.rounds import read, suites


def cost(weights, choices):
    def tenths(choice, verb, setting):
        tables = [weights.get(heading, {}) for heading in (choice, f"{verb}: {choice}")]
        marks = [(side, mark) for side, its in zip(SIDES, setting, strict=True) for mark in its]
        return sum(table.get(side, {}).get(mark, 0) for table in tables for side, mark in marks)

    return sum(log1p(exp(tenths(*one) / 10)) for one in choices)


def misread(weights, examples):
    cheapest = ((one, min(reversed(one.readings), key=lambda choices: cost(weights, choices))) for one in examples)
    return [one.text for one, choices in cheapest if one.readings[choices][0] != one.wants]


def test_weights_fitted_from_nothing_prefer_the_readings_that_were_meant():
    suite = next(suite for suite, _ in suites() if "orders" in suite and suite["battle"]["system"] == "bmd")
    examples = [one for one in read(suite) if any(kind == one.wants for kind, _ in one.readings.values())]
    assert len(misread({}, examples)) > 10
    assert misread(fitted([(one, 8) for one in examples], {}), examples) == []
