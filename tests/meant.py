"""Loose posts, each with the exact tags that it means. `meant_posts/` holds them, a battle to a file."""

import shutil
import tempfile
from unittest.mock import patch

from postkit.battle.opened import OpenedBattle
from postkit.battle.written_posts import read_post
from postkit.engine.dice import Dice
from tests.game import Game


def started(folder, suite):
    """With the posts that come `before`, whose dice are those that the file was written for."""
    game, begin = Game.start(folder, suite), Dice.__init__
    for number, post in enumerate(suite.get("before", ()), 1):
        with patch.object(
            Dice, "__init__", lambda dice, seed, *more, n=number: begin(dice, seed and f"{n:032}", *more)
        ):
            game.play(post["by"], post["text"])
    return game


def outcomes(suite):
    """For each post: `as meant`, `bounced` or `misplayed`, or if it has no one meaning `asked` or `guessed`."""
    author = suite.get("author") or suite["battle"]["order"][0]
    with tempfile.TemporaryDirectory() as folder:
        game = started(folder, suite)
        lookup = OpenedBattle(game.folder).lookup

        def orders(text):
            post = read_post(f"posts/900-{author}.md", text.encode(), lookup)
            tags = (*post.tags, *post.bare_lines)
            return None if any(tag.fault for tag in tags) else [str(one) for tag in tags for one in tag.orders]

        for post in suite["posts"]:
            is_the_same = post["means"] != "ask" and orders(post["text"]) == orders(post["means"])
            yield post, "as meant" if is_the_same else played(game, author, post)


def played(game, author, post):
    """The exact tags are played and undone, so that their dice stay, and then the loose ones."""

    def status_after(text):
        copy.write({f"posts/900-{author}.md": f"{text}\n\n[end turn]\n"})
        # A fault holds nothing back if its author is not up, and is still theirs to mend.
        is_faulty = copy.resolve(exit=None).exit_code or (is_early and copy.run("check", exit=None).exit_code)
        return None if is_faulty else copy.status()

    with tempfile.TemporaryDirectory() as folder:
        copy = Game(shutil.copytree(game.folder, f"{folder}/battle"))
        is_early = copy.status()["up"] != author
        if post["means"] == "ask":
            return "guessed" if status_after(post["text"]) else "asked"
        meant = status_after(post["means"])
        assert meant
        copy.run("undo")
        got = status_after(post["text"])
        return "as meant" if got == meant else "misplayed" if got else "bounced"
