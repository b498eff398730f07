"""The order page, opened from disk in Chromium at the width of a phone."""

import json
import os
import re
import shutil
from random import Random

import pytest
from playwright.sync_api import expect

from postkit import api
from postkit.games.vaia.grid import name_of
from tests.game import ROOT, Game, load_suite
from tests.test_map import with_picture
from tests.test_site_browser import CHROMIUM, browser, pasted  # noqa: F401
from tests.test_vaia_random import MEASURES, SIDE, random_files

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="no chromium on PATH")

PLAYER = (ROOT / "tests/orders_player.js").read_text("utf-8")
TURNS = int(os.environ.get("ORDER_PAGE_TURNS", 6))
AWKWARD_WORDS = [
    *("Pinned down", "for 3 rounds", "voluntary", "off", "'Dug in'"),
    *('a "b"; c] [end turn', "It's -> *over*, `now`"),
    *("<!-- <b>x</b> %% ((y", "[quote]>>> z\\", "$& {0} &amp", "Üç 火"),
]


class Phone:
    def __init__(self, page, folder):
        self.page, self.folder, self.sheet = page, folder, page.locator("#sheet")

    def open(self, game, player=None, *options):
        shutil.rmtree(self.folder, ignore_errors=True)
        game.run("site", "-o", self.folder, *options)
        self.page.goto((self.folder / "orders.html").as_uri())
        if player:
            self.tap(player, ".who")

    def tap(self, name, within="#sheet"):
        self.page.locator(within).get_by_role("button", name=name).first.tap()

    def order(self, unit, action, target):
        self.tap(unit, ".units")
        self.tap(action, "#sheet .chips")
        for name in (target, "Add", "Done"):
            self.tap(name)

    def another_tab(self):
        tab = Phone(self.page.context.new_page(), self.folder)
        tab.page.goto(self.page.url)
        return tab

    def tap_map(self, **place):
        """A real touch, with the place brought above the sheet."""
        x, y = self.page.evaluate(
            """({ unit, zone, ...place }) => {
                const [figure, field] = [".map", ".field"].map((name) => document.querySelector(name));
                const find = () => {
                    if (!unit && !zone) {
                        const centre = new DOMPoint(...postkitMap.centreOf(figure, place));
                        return centre.matrixTransform(field.getScreenCTM());
                    }
                    const thing = unit ? `[data-unit="${unit}"] > g[transform]` : `[data-zone="${zone}"]`;
                    const box = field.querySelector(thing).getBoundingClientRect();
                    return { x: box.x + box.width / 2, y: box.y + (unit ? box.height / 2 : 10) };
                };
                field.parentElement.scrollBy(find().x - 180, 0);
                scrollBy(0, find().y - 150);
                return [find().x, find().y];
            }""",
            place,
        )
        self.page.touchscreen.tap(x, y)

    def offered(self):
        return self.sheet.locator(".chips button, .row b").all_text_contents()

    def smallest_lettering(self):
        """Of the names and damage on the map, in pixels of the screen."""
        return self.page.locator(".counter > :not([transform]) text, .counter > text").evaluate_all(
            """(texts) => texts.length && Math.min(
                ...texts.map((text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a))"""
        )

    def tags(self):
        return self.page.locator("#post .tags .tag").all_text_contents()

    def left_out(self):
        return self.page.locator("#lapsed:visible .tag").all_text_contents()

    def warnings(self):
        return self.page.locator("#post .warning").all_text_contents()

    def random_post(self, random, **options):
        """Its text, and each tag with all that the page says in red of it."""
        self.page.evaluate(PLAYER, {"seed": random.getrandbits(32), "words": AWKWARD_WORDS, **options})
        return self.page.evaluate(
            """() => [orderPage.foot.parts.whole, [...document.querySelectorAll("#post .tags li")].map(
                (tag) => [...tag.querySelectorAll(".warning, .doubt")].map((red) => red.textContent).join(" "))]"""
        )

    def copy(self, button="Copy"):
        if self.sheet.is_visible():
            self.tap("Done")
        # An earlier copy's word must not be taken for this one's.
        self.page.locator("#said").evaluate("said => said.textContent = ''")
        self.tap(button, ".foot")
        expect(self.page.locator("#said")).to_contain_text("Copied")
        assert self.page.evaluate("document.documentElement.scrollWidth") <= 360
        return pasted(self.page)


@pytest.fixture
def phone(browser, tmp_path):  # noqa: F811
    """The test fails if the page reports an error, or asks for anything outside the site."""
    context, faults = browser.new_context(viewport={"width": 360, "height": 700}, has_touch=True, offline=True), []
    context.set_default_timeout(5_000)
    context.on("weberror", lambda error: faults.append(error.error))
    context.on("console", lambda message: message.type == "error" and faults.append(message.text))
    context.on("request", lambda request: request.url.startswith(("file:", "data:")) or faults.append(request.url))
    yield Phone(context.new_page(), tmp_path / "site")
    context.close()
    assert not faults


def odds(game, tags):
    return json.loads(game.run("odds", "--order", tags, "--json").stdout)


def passes(game, author, post):
    name = game.post(author, post)
    checked = game.run("check", exit=None)
    assert checked.exit_code == 0, f"{post}\n\n{checked.output}"
    assert "would be refused" not in checked.output, checked.output
    assert not re.search("does not count|passed over", checked.stdout.split(name)[1]), checked.output
    return name


def test_a_whole_turn_of_demifate_with_its_answers(phone, game):
    game.play(
        "red", "[attack: Rifles 1 -> Scouts; rolled 60] [attack: Rifles 2-4 -> Tank; rolled 30 31 32] [end turn]"
    )
    phone.open(game, "Blue")
    page, cards = phone.page, phone.page.locator(".questions > li")
    expect(page.locator(".as-of")).to_contain_text("after step 2")
    for left, attacker in enumerate(("Rifles 2", "Rifles 3", "Rifles 4")):
        expect(page.locator(".purses")).to_have_text(f"{3 - left} refresh left")
        card = cards.filter(has_text=f"{attacker} attacked")
        card.get_by_text("Oppose").tap()
        card.get_by_role("button", name="Sloped armour").tap()
    expect(cards.filter(has_text="Rifles 1 attacked").get_by_text("Oppose")).to_be_hidden()
    page.get_by_label("Its name").fill('Shaken; "badly" [end turn]')

    phone.tap_map(unit="Tank")
    phone.tap_map(zone="Ridge")
    phone.tap("Add")
    phone.tap_map(unit="Rifles 1")
    expect(phone.sheet.locator(".odds")).to_have_text("Lands 76% · damage 0%")
    phone.sheet.get_by_text("Extras").tap()
    phone.sheet.get_by_label("Reroll a failure").select_option("Half blind")
    exact = odds(game, "[attack: Tank -> Rifles 1; reroll below 25 with Half blind]")
    expect(phone.sheet.locator(".odds")).to_have_text(f"Lands {exact['lands']:.0%} · damage {exact['damage']:.0%}")
    phone.tap("Add")
    assert "Attack" not in phone.offered()
    phone.tap_map(unit="Scouts")
    phone.tap_map(zone="Mill")
    phone.tap("Add")
    assert not {"Move", "Attack", "Prepare"} & {*phone.offered()}
    phone.tap("Done")
    page.get_by_label("Your story").fill("The tank *grinds* uphill.")

    post = phone.copy()
    assert post.splitlines() == [
        "The tank *grinds* uphill.",
        "",
        *(f"[oppose: Tank -> Rifles {number}; with Sloped armour]" for number in (2, 3, 4)),
        '[consequence: Scouts; «Shaken; "badly" (end turn)»]',
        "[move: Tank -> Ridge]",
        "[attack: Tank -> Rifles 1; reroll below 25 with Half blind]",
        "[move: Scouts -> Mill]",
        "[end turn]",
    ]
    passes(game, "blue", post)


def test_a_whole_turn_of_bmd(phone, tmp_path):
    game = Game.start(tmp_path / "battle", "bmd", opened=False)
    game.write({"units/red.yaml": game.read("units/red.yaml").replace("figures: 10", "figures: 10\n  speed: 9")})
    game.resolve()
    phone.open(game, "Red")
    phone.tap_map(unit="Terrans")
    assert "Attack" in phone.offered() and "Assault" not in phone.offered()
    phone.tap_map(point=[0, -3])
    phone.tap("Add")
    assert "Attack" not in phone.offered(), "13 inches is out of Range"
    phone.tap("Remove")
    phone.tap("Move")
    phone.tap("Vessamar")
    phone.tap("Add")
    phone.tap_map(unit="Vessamar")
    assert phone.offered() == ["Attack: Vessamar", "Assault: Vessamar"]
    phone.tap("Assault")
    exact = odds(game, "[move: Terrans -> 0, 9] [attack: Terrans -> Vessamar; assault]")
    expect(phone.sheet.locator(".odds")).to_contain_text(f"{exact['mean']:.1f} casualties")
    phone.tap("Add")
    phone.tap_map(unit="Veterans")
    phone.tap("Move")
    phone.sheet.get_by_label("type the point").fill("0, 50")
    phone.tap("Choose")
    phone.tap("Add")

    post = phone.copy()
    assert post.splitlines() == [
        "[move: Terrans -> Vessamar]",
        "[attack: Terrans -> Vessamar; assault]",
        "[move: Veterans -> 0, 4]",
        "[end turn]",
    ]
    passes(game, "red", post)


def test_a_whole_turn_of_vaia(phone, tmp_path):
    game = Game.start(tmp_path / "battle", "vaia")
    phone.open(game, "Red")
    phone.tap("Mage", ".units")
    assert "Sword" not in phone.offered()
    phone.tap_map(tile=[3, 3])
    expect(phone.sheet).to_contain_text("Takes 2 of 7 Action Slots")
    phone.tap("Add")
    phone.tap_map(unit="Wight")
    phone.tap("Sword")
    expect(phone.sheet.locator(".odds")).to_contain_text("Hit 100%")
    phone.tap("Add")
    phone.tap("Fireball")
    phone.tap_map(tile=[7, 1])
    expect(phone.sheet).to_contain_text("cannot be sure")
    phone.tap("Add")
    assert phone.offered() == ["Withdraw"]

    post = phone.copy()
    assert post.splitlines() == [
        "[move: Mage -> D4]",
        "[attack: Mage -> Wight; using Sword]",
        "[attack: Mage -> H2; using Fireball]",
        "[end turn]",
    ]
    passes(game, "red", post)


@pytest.mark.parametrize("example", ["ash-ridge", "heron-lock", "relay-nine", "salt-gate"])
def test_random_turns_pass_check(phone, tmp_path, example):
    """The battle goes on with each post, so that every turn starts from a new position."""
    random, game, added = Random(example), None, 0

    def random_post(player):
        nonlocal added
        phone.page.locator(".who").get_by_role("button", name=player).dispatch_event("click")
        added += phone.page.evaluate(PLAYER, {"seed": random.getrandbits(32), "words": AWKWARD_WORDS})
        return passes(game, player.lower(), phone.page.evaluate("orderPage.foot.parts.whole"))

    for turn in range(TURNS):
        if not game or not game.status()["up"]:
            game = Game(shutil.copytree(ROOT / "battles" / example, tmp_path / f"battle-{turn}"))
            game.posted = 100
            game.resolve(exit=None)
        up = game.status()["up"]
        phone.open(game, None, *(["--for", up] if turn % 2 else []))
        assert phone.page.locator(".who button").first.text_content() == up
        if turn % 4 == 0:
            game.write({random_post(phone.page.locator(".who button").last.text_content()): None})
        random_post(up)
        assert phone.smallest_lettering() >= 10.5
        game.resolve()
    assert added >= 2 * TURNS


def test_an_area_is_offered_by_where_its_caster_will_stand(phone, tmp_path):
    blast = {
        "name": "Blast",
        "kind": "ranged",
        "damage": 5,
        "area": {"type": "impact", "shape": "sphere", "reach": 1},
    }
    files = {
        "map.yaml": {"grid": "square", "size": [7, 7], "walls": ["C1"]},
        "units/red.yaml": {"player": "Red", "units": [{"name": "Mage", "hp": 9, "at": "C3", "effects": [blast]}]},
        "units/blue.yaml": {"player": "Blue", "units": [{"name": "Foe", "hp": 9, "at": "E1"}]},
    }
    phone.open(Game.start(tmp_path / "battle", "vaia", files), "Red")
    phone.tap("Mage", ".units")
    for tile, rows, catches_mage in (([3, 1], 1, True), ([4, 3], 1, False), ([1, 0], 0, False)):
        phone.tap_map(tile=tile)
        phone.tap("Add")
        phone.tap("Blast")
        assert phone.sheet.locator(".row").count() == rows
        assert ("may catch your own side: Mage" in phone.sheet.text_content()) == catches_mage
        phone.tap("Back")
        phone.tap("Remove")


def test_the_orders_of_a_unit_that_is_out_unless_saved_say_so(phone, game):
    game.play("red", "[attack: Rifles 1-4 -> Scouts; rolled 60 60 60 60] [end turn]")
    phone.open(game, "Blue")
    phone.order("Scouts", "Move", "Mill")
    expect(phone.page.locator("#post .doubt")).to_contain_text("out unless an answer saves it")


def test_a_list_that_is_cut_short_says_so(phone, tmp_path):
    horde = {"player": "Blue", "units": [{"name": "Mob", "count": 21, "at": "Mill", "aspects": ["Many", "Loud"]}]}
    phone.open(Game.start(tmp_path / "battle", files={"units/blue.yaml": horde}), "Red")
    phone.tap("Rifles 1", ".units")
    phone.tap("Next")
    expect(phone.sheet.locator("h3")).to_have_text("Rifles 2")
    expect(phone.sheet).to_contain_text("Only the nearest are offered")
    phone.tap("Blue", ".who")
    phone.tap("Mob 1", ".units")
    expect(phone.sheet).not_to_contain_text("Only the nearest are offered")


def test_a_post_survives_a_reload_but_not_into_another_turn_or_battle(phone, game, tmp_path):
    phone.open(game, "Red")
    phone.order("Rifles 1", "Move", "Orchard")
    story = phone.page.get_by_label("Your story")
    story.fill("Forward.")
    phone.page.reload()
    assert phone.copy() == "Forward.\n\n[move: Rifles 1 -> Orchard]\n[end turn]"

    phone.open(Game.start(tmp_path / "other", title="Another"), "Red")
    assert phone.tags() == [] and not story.input_value()
    game.play("red", "[end turn]")
    phone.open(game)
    assert phone.tags() == [] and not story.input_value()
    expect(phone.page.get_by_text("has been played, so this is a new post")).to_be_visible()
    phone.tap("Bring back", "#post")
    expect(story).to_have_value("Forward.")


def test_an_order_by_keyboard_alone(phone, game):
    phone.open(game)
    keys = phone.page.keyboard

    def press(name):
        for _ in range(40):
            keys.press("Tab")
            if phone.page.evaluate("document.activeElement.textContent").startswith(name):
                return keys.press("Enter")
        pytest.fail(f"Tab never gets to {name}")

    for name in ("Red", "Rifles 2", "Attack", "Scouts", "Add"):
        press(name)
    keys.press("Escape")
    expect(phone.page.locator(".units").get_by_role("button", name="Rifles 2")).to_be_focused()
    press("Copy post")
    expect(phone.page.locator("#said")).to_contain_text("Copied")
    assert pasted(phone.page) == "[attack: Rifles 2 -> Scouts]\n[end turn]"


def test_new_orders_replace_only_that_units_waiting_ones(phone, game):
    game.post("red", "[attack: Rifles 1-2 -> Tank]")
    phone.open(game, "Red")
    phone.order("Rifles 1", "Attack", "Scouts")
    post = phone.copy()
    assert post == "[cancel: Rifles 1]\n[attack: Rifles 1 -> Scouts]\n[end turn]"
    passes(game, "red", post)


def test_names_are_text_whatever_they_hold(phone, tmp_path):
    names = ["</script><img src=x onerror=alert(1)>", "constructor", "__proto__", "A; B -> $& {0}", "Mill"]
    units = [{"name": name, "at": "Mill", "aspects": [*names[:2], "for 2 rounds"]} for name in names]
    game = Game.start(tmp_path / "battle", files={"units/red.yaml": {"player": "Red", "units": units}})
    phone.open(game, "Red")
    assert phone.page.locator(".units button").all_text_contents() == names
    assert phone.page.evaluate(PLAYER, {"seed": 1, "words": AWKWARD_WORDS}) >= len(names)
    passes(game, "red", phone.copy())


def test_a_hidden_unit_is_only_on_its_sides_page_which_says_to_send_it_privately(phone, tmp_path):
    units = [{"name": "Rifles", "at": "Mill"}, {"name": "Sniper", "at": "Mill", "hidden": True}]
    game = Game.start(tmp_path / "battle", files={"units/red.yaml": {"player": "Red", "units": units}})
    for options in ([], ["--for", "Blue"]):
        phone.open(game, None, *options)
        assert "Sniper" not in (phone.folder / "orders.html").read_text("utf-8")
    phone.open(game, None, "--for", "Red")
    assert phone.page.locator(".who button").all_text_contents() == ["Red"]
    phone.order("Sniper", "Move", "Orchard")
    passes(game, "red", phone.copy())
    expect(phone.page.locator("#said")).to_contain_text("privately")


def test_no_tab_overwrites_anothers_work(phone, game):
    phone.open(game, "Red")
    game.play("umpire", "[rule: Rifles 1; at Ford]")
    game.run("site", "-o", phone.folder)
    newer = phone.another_tab()
    newer.order("Rifles 1", "Move", "Ridge")
    newer.page.get_by_label("Your story").fill("Forward.")
    phone.order("Rifles 2", "Move", "Orchard")
    assert phone.left_out() == ["[move: Rifles 1 -> Ridge]"], "the older page has it too far away"
    newer.page.reload()
    assert newer.copy() == "Forward.\n\n[move: Rifles 1 -> Ridge]\n[move: Rifles 2 -> Orchard]\n[end turn]"

    game.play("red", "[end turn]")
    newer.open(game)
    newer.page.get_by_label("Your story").fill("Next turn.")
    phone.page.get_by_label("Your story").fill("Last turn.")
    newer.page.reload()
    expect(newer.page.get_by_label("Your story")).to_have_value("Next turn.")


def test_a_new_page_keeps_the_tags_that_are_still_legal_and_lists_the_rest(phone, game):
    game.play("red", "[attack: Rifles 1-2 -> Tank; rolled 30 31] [end turn]")
    phone.open(game, "Blue")
    for card in phone.page.locator(".questions > li").all():
        card.get_by_text("Oppose").tap()
        card.get_by_role("button", name="Sloped armour").tap()
    phone.order("Tank", "Attack", "Rifles 3")
    phone.order("Scouts", "Attack", "Rifles 4")
    first, second, gone, kept, end = phone.tags()
    game.post("umpire", "[rule: Rifles 3; out]")
    game.play("blue", first.replace("]", "; rolled 5]"))
    phone.open(game)
    assert (phone.tags(), phone.left_out()) == ([second, kept, end], [first, gone])
    expect(phone.page.locator(".foot")).to_contain_text("2 tags left out")
    passes(game, "blue", phone.copy())


def test_a_half_typed_name_and_half_an_order_survive_a_reload(phone, game):
    name = '50%: "no officers" (for now)'
    game.play("red", "[attack: Rifles 1 -> Scouts; rolled 60] [end turn]")
    phone.open(game, "Blue")
    phone.page.get_by_label("Its name").fill(name)
    for step, within in (("Tank", ".units"), ("Attack", "#sheet"), ("Rifles 2", "#sheet")):
        phone.tap(step, within)
    phone.sheet.get_by_text("Extras").tap()
    phone.sheet.get_by_label("Pierce").select_option("Half blind")
    phone.sheet.get_by_label("creates").fill("Smoke")
    phone.page.reload()
    phone.tap("Add")
    post = phone.copy()
    assert '[attack: Tank -> Rifles 2; pierce with Half blind; creates "Smoke"]' in post
    game.play("blue", post.replace("[end turn]", ""))
    assert [each["text"] for each in game.status()["units"]["Scouts"]["consequences"]] == [name]


def test_beside_copy_it_says_whether_the_turn_ends_and_who_is_idle(phone, game):
    game.play("red", "[attack: Rifles 1 -> Tank; rolled 60] [end turn]")
    phone.open(game, "Blue")
    ending = phone.page.locator("#ending")
    phone.page.get_by_text("Oppose", exact=True).tap()
    phone.tap("Sloped armour", ".questions")
    expect(ending).to_have_text("This does not end your turn. No orders here for Tank and Scouts.")
    assert phone.copy() == "[oppose: Tank -> Rifles 1; with Sloped armour]"
    phone.order("Tank", "Move", "Ridge")
    phone.page.evaluate("scrollTo(0, 0)")
    expect(ending).to_have_text("This ends your turn. No orders here for Scouts.")
    expect(ending).to_be_in_viewport(ratio=1)
    phone.page.get_by_label("End my turn").tap()
    assert "[end turn]" not in phone.copy()


def test_what_is_removed_can_be_put_back_and_back_closes_the_sheet(phone, tmp_path):
    phone.open(Game.start(tmp_path / "battle", "vaia"), "Red")
    address = phone.page.url
    phone.tap("Mage", ".units")
    phone.tap_map(tile=[3, 3])
    phone.tap("Add")
    phone.tap("Sword")
    phone.tap("Wight")
    phone.page.go_back()
    expect(phone.sheet).to_be_hidden()
    phone.page.go_forward()
    phone.tap("Add")
    _, attack, _ = tags = phone.tags()
    phone.tap("Remove [move")
    expect(phone.sheet).to_contain_text(f"no longer open to it: {attack}")
    assert (phone.tags(), phone.left_out()) == ([], [attack])
    phone.tap("Undo")
    phone.tap("Done")
    phone.tap("Remove all tags", "#post")
    phone.page.reload()
    phone.tap("Undo", ".foot")
    assert (phone.tags(), phone.page.url) == (tags, address)
    phone.page.go_back()
    assert phone.page.url == "about:blank", "a sheet that is closed leaves no step to go back through"


def test_a_refused_clipboard_and_refused_storage_still_give_the_post(phone, game):
    phone.page.add_init_script(
        """const refuse = () => { throw new DOMException("Refused", "NotAllowedError"); };
        navigator.clipboard.writeText = async () => refuse();
        Storage.prototype.getItem = Storage.prototype.setItem = refuse;"""
    )
    phone.open(game, "Red")
    expect(phone.page.get_by_text("keep nothing")).to_be_visible()
    phone.order("Rifles 1", "Move", "Orchard")
    phone.tap("Copy post", ".foot")
    expect(phone.page.locator("#said")).to_contain_text("Copy the selected text")
    expect(phone.page.get_by_label("The post to copy")).to_be_in_viewport()
    phone.page.keyboard.press("ControlOrMeta+C")
    assert pasted(phone.page) == "[move: Rifles 1 -> Orchard]\n[end turn]"


def test_refresh_that_public_tags_have_spent_is_not_offered(phone, game):
    game.play("red", "[attack: Rifles 1-4 -> Tank; rolled 26 26 26 26] [end turn]")
    opposes = "[oppose: Tank -> Rifles 1; with Sloped armour] [oppose: Tank -> Rifles 3; with half blind]"
    attack = "[attack: Tank -> Rifles 1; pierce with Half blind; reroll below 40 with Half blind]"
    game.post("blue", f"---\nsource: thread\n---\n{opposes} {attack}")
    phone.open(game, "Blue")
    page, cards = phone.page, phone.page.locator(".questions > li:has(summary:visible)")
    expect(page.locator(".purses")).to_have_text("1 refresh left")
    expect(page.locator("#ending")).to_contain_text("No orders here for Scouts.")
    expect(cards).to_contain_text(["Rifles 2 attacked", "Rifles 4 attacked"])
    cards.first.get_by_text("Oppose").tap()
    cards.first.get_by_role("button", name="Sloped armour").tap()
    expect(cards).to_have_count(0)
    for unit, left in (("Scouts", 1), ("Tank", 3)):
        for step, within in ((unit, ".units"), ("Attack", "#sheet"), ("Rifles 2", "#sheet")):
            phone.tap(step, within)
        expect(phone.sheet).to_contain_text(f"Takes 1 of {left} refresh in your turn")
        page.go_back()
    passes(game, "blue", phone.copy())


HIDING = {
    "player": "Red",
    "units": [
        {"name": "Old Rifles", "at": "Orchard", "aspects": ["Steady", "Tired"]},
        {"name": "Old Sniper", "at": "Orchard", "aspects": ["Patient", "Alone"], "hidden": True},
        {"name": "Sappers", "at": "Mill", "aspects": ["Quiet", "Laden"], "hidden": True},
        {"name": "Mortar", "reserve": True, "aspects": ["Loud", "Slow"], "hidden": True},
    ],
}


def test_a_post_that_names_a_hidden_unit_is_private_and_can_be_split(phone, tmp_path):
    game = Game.start(tmp_path / "battle", files={"units/red.yaml": HIDING})
    phone.open(game, None, "--for", "Red")
    said, story = phone.page.locator("#said"), phone.page.get_by_label("Your story")
    phone.order("Old Rifles", "Attack", "Tank")
    story.fill("The old men fire.")
    expect(phone.page.locator("#private")).to_be_hidden()
    story.fill("The old men fire.\n\nThe snipers’ nest is still.")
    phone.copy("Copy private post")
    expect(said).to_have_text("Copied. Send it to the GM privately.")
    phone.order("Sappers", "Move", "Orchard")
    phone.page.get_by_label("Split").tap()
    parts = [phone.copy(f"Copy {part} part") for part in ("public", "private")]
    assert parts == [
        "The old men fire.\n\n[attack: Old Rifles -> Tank]",
        "The snipers’ nest is still.\n\n[move: Sappers -> Orchard]\n[end turn]",
    ]
    for part in parts:
        passes(game, "red", part)
    assert [post.readings[0].names_hidden for post in api.Battle(game.folder).check().posts] == [False, True]


def test_the_page_says_just_when_an_order_reveals_a_unit(phone, tmp_path):
    random, outcomes = Random(1), set()
    start = Game.start(tmp_path / "battle", files={"units/red.yaml": HIDING}, dice=None)
    phone.open(start, None, "--for", "Red")
    for number in range(8):
        post, red = phone.random_post(random)
        game = Game(shutil.copytree(start.folder, tmp_path / f"battle-{number}"))
        game.play("red", post + "[end turn]")
        units = game.status()["units"]
        for unit in ("Old Sniper", "Sappers", "Mortar"):
            outcomes.add(is_told := f"This reveals {unit}." in " ".join(red))
            assert is_told == (unit in units), post
    assert outcomes == {True, False}


def test_no_story_disables_a_tag_and_no_name_loses_its_punctuation(phone, game):
    random = Random(1)
    marks = [
        *("~~~", ">>> ", "[quote]", "[code]", "```", "`", "~~", "((", "))", "%%", "<!--", "-->", "[ooc: ", "<s>"),
        *("&gt; ", "\\", "*", "_", '"', "'", "“", "«", ";", "->", "&amp;", "#", "Originally posted by Blue "),
        *("Quote from: Blue", "Blue wrote:\n", "---\n", "word", " ", "\n", "\n\n"),
    ]
    game.play("red", "[attack: Rifles 1 -> Scouts; rolled 60] [end turn]")
    phone.open(game, "Blue")
    phone.order("Tank", "Move", "Ridge")
    stories = [*marks, *("".join(random.choices(marks, k=4)) for _ in range(TURNS * 3))]
    names = [" ".join(f"A{''.join(random.choices(marks, k=3))}".split()) for _ in stories]
    posts = phone.page.evaluate(
        """(cases) => cases.map((texts) => {
            document.querySelector(".questions .remove")?.click();
            document.querySelectorAll(".questions input, #prose").forEach((box, number) => {
                box.value = texts[number];
                box.dispatchEvent(new Event("input", { bubbles: true }));
            });
            document.querySelector(".questions form").requestSubmit();
            return orderPage.foot.parts.whole;
        })""",
        [*zip(names, stories, strict=True)],
    )
    for name, post in zip(names, posts, strict=True):
        game.write({"posts/002-blue.md": post})
        found = api.Battle(game.folder).check()
        assert not found.errors and [each.fate for each in found.posts[0].readings] == ["ready"] * 3, post
        assert name.translate(str.maketrans("[]«", "()“")) in found.posts[0].readings[0].text, post


def test_a_private_page_works_alone_with_its_picture(phone, game, tmp_path):
    with_picture(game).run("site", "-o", phone.folder, "--for", "Red")
    alone = shutil.copy(phone.folder / "orders.html", tmp_path / "attached.html")
    shutil.rmtree(phone.folder)
    phone.page.goto(alone.as_uri())
    assert not phone.page.locator("a[href]:not([href^='#']), image:not([href^='data:'])").count()
    assert phone.page.locator("image").count()
    phone.order("Rifles 1", "Move", "Orchard")
    assert phone.copy() == "[move: Rifles 1 -> Orchard]\n[end turn]"


def test_friends_are_where_the_post_leaves_them(phone, tmp_path):
    def blast(name, **area):
        return {"name": name, "range": 9, "damage": 5, "cost": 1, "area": {"shape": "disk", "reach": 1, **area}}

    effects = [blast("Blast", type="impact"), blast("Hail", type="falling", delay=2)]
    units = [{"name": "Mage", "at": "A1", "effects": effects}, {"name": "Oss", "at": "C5"}]
    files = {
        "map.yaml": {"grid": "square", "size": [7, 7], "walls": ["D1-D3"]},
        "units/red.yaml": {"player": "Red", "units": [unit | {"hp": 9} for unit in units]},
        "units/blue.yaml": {"player": "Blue", "units": [{"name": "Foe", "hp": 99, "at": "E5"}]},
    }
    game = Game.start(tmp_path / "battle", "vaia", files, dice=None)
    phone.open(game, "Red")
    phone.order("Mage", "Blast", "Foe")
    phone.order("Mage", "Hail", "Foe")
    assert phone.warnings() == []
    phone.tap("Oss", ".units")
    phone.tap_map(tile=[3, 4])
    expect(phone.sheet).to_contain_text("Hail may land on your own side: Oss.")
    phone.tap("Add")
    phone.tap("Done")
    phone.order("Mage", "Blast", "Foe")
    assert phone.warnings() == ["Hail may land on your own side: Oss.", "Blast may catch your own side: Oss."]
    expect(phone.page.locator(".foot")).to_contain_text("2 warnings")
    phone.tap("Remove [move", "#post")
    assert phone.warnings() == []

    game.play("red", phone.copy())
    phone.open(game)
    phone.tap("Oss", ".units")
    phone.tap_map(tile=[3, 4])
    expect(phone.sheet).to_contain_text("Mage's Hail is set to land on this tile.")


@pytest.mark.parametrize("seed", range(TURNS // 3))
def test_the_page_warns_wherever_check_would(phone, tmp_path, seed):
    random, tiles = Random(seed), [name_of((column, row)) for column in range(SIDE) for row in range(SIDE)]
    files = random_files(random, random.sample(tiles, len(tiles)))
    files["map.yaml"]["grid"] = ("square", "hex")[seed % 2]
    kinds, effects = ["impact", "engulf", "emanation", "aura", "falling"], []
    for shape, measures in MEASURES.items():
        area = {"type": random.choice(kinds), "shape": shape, **measures}
        effects.append({"name": shape.title(), "cost": 1, "range": 6, "damage": "2d6", "area": area})
    for unit in files["units/red.yaml"]["units"]:
        unit["effects"] = effects
    game, named = Game.start(tmp_path / "battle", "vaia", files, dice=None), 0
    phone.open(game, "Red")
    for _ in range(10):
        post, red = phone.random_post(random, tiles=tiles)
        game.write({"posts/001-red.md": post})
        for warning in api.Battle(game.folder).check().warnings:
            if warning.where.path == "posts/001-red.md":
                said = red[warning.where.line - 1]
                friends = re.findall(r"Red \d", warning.message.partition("its own side:")[2])
                assert said, f"{warning.message}\n{post}"
                if "cannot tell" not in said:
                    named += len(friends)
                    assert all(friend in said for friend in friends), f"{warning.message}\n{said}\n{post}"
    assert named >= 5


def test_the_page_warns_as_check_does_of_a_range_that_cannot_be_measured(phone, tmp_path):
    blue = load_suite("bmd")["files"]["units/blue.yaml"]
    del blue["units"][0]["at"]
    game = Game.start(tmp_path / "battle", "bmd", {"units/blue.yaml": blue})
    phone.open(game, "Red")
    phone.order("Terrans", "Attack", "Vessamar")
    expect(phone.page.locator("#post .doubt")).to_contain_text("Range is not checked")
    game.post("red", phone.copy())
    assert "Range was not checked" in game.run("check").output


def test_after_the_last_round_only_answers_are_offered(phone, tmp_path):
    game = Game.start(tmp_path / "battle", victory={"rounds": 1, "hold": ["Mill"]})
    game.play("red", "[end turn]")
    game.play("blue", "[attack: Tank -> Rifles 1; rolled 60] [end turn]")
    phone.open(game, "Red")
    expect(phone.page.locator("#owed")).to_contain_text("only answers count")
    phone.tap("Rifles 1", ".units")
    assert phone.offered() == ["Guard"]
    phone.tap("Done")
    phone.page.get_by_label("End my turn").tap()
    game.play("red", phone.copy())
    assert game.status()["over"]
