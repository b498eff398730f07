"""Posts as players write them play as they were meant, or else bounce."""

from pathlib import Path

import pytest
import yaml

from tests.meant import outcomes

FILES = sorted((Path(__file__).parent / "meant_posts").glob("*.yaml"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_each_post_plays_as_meant_unless_it_is_marked(path):
    """`outcome` marks one that postkit is known to take otherwise."""
    found = outcomes(yaml.load(path.read_bytes(), yaml.CSafeLoader))
    expected = {False: "as meant", True: "asked"}
    assert [
        (post["text"], outcome)
        for post, outcome in found
        if outcome != post.get("outcome", expected[post["means"] == "ask"])
    ] == []
