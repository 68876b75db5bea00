import pytest

from omino.protocol.designing import Recipe
from omino.protocol.steps import Progress
from omino.rules.cells import rectangle
from omino.rules.game import Game
from omino.rules.shape import Moves
from omino.view.core import job_queue
from omino.view.core.app import bind
from omino.view.core.effects import Later
from omino.view.core.events import Key
from omino.view.core.routes import Route
from omino.view.modes.random.making import RandomOrder, make
from omino.view.modes.random.records import RECIPE, origin_of, recipe_of
from omino.view.play.flow import begin
from omino.view.play.preparing import wait_for
from tests.drawn import drawn_puzzle
from tests.view.driver import Driver, walk

UNIQUE = Recipe(5, 4, 5, unique=True)


def dialog(rows=None, cols=None, **options):
    driver = Driver(**options)
    driver.run(Route.RANDOM)
    for side, text in (("rows", rows), ("cols", cols)):
        if text is not None:
            type_into(driver, side, text)
    return driver


def type_into(driver, side, text):
    driver.run(lambda app: driver.find(f"random-{side}").attrs["on-input"](app, str(text)))


def test_the_player_picks_kind_size_and_difficulty_and_sees_the_number_of_pieces():
    driver = dialog(rows=3, cols=8, patient=True)
    for label in ("Tetrominoes", "Slide only", "More rows"):
        driver.press(label)
    assert driver.text("random-summary") == "8 pieces"
    driver.press("Play")
    puzzle = driver.play.game.puzzle
    assert (puzzle.board, puzzle.moves, puzzle.piece_count) == (rectangle(4, 8), Moves.NONE, 8)
    assert not driver.app.screens
    assert not driver.asks  # The worker was not needed.


def test_a_size_that_cannot_be_filled_offers_the_nearest_that_can():
    driver = dialog(rows=7, cols=7)
    assert "49 cells" in driver.text("random-summary")
    assert "on-click" not in driver.find("random-play").attrs
    driver.press("7\xa0×\xa010")
    assert driver.text("random-summary") == "14 pieces"
    assert driver.find("random-cols").attrs["value"] == "10"


@pytest.mark.parametrize("text", ["", "0", "-5", "2.5", "1e2", "101", "9" * 5000, "５"])
def test_a_side_that_is_not_allowed_stays_as_typed_and_cannot_be_played(text):
    driver = dialog(rows=text)
    box = driver.find("random-rows").attrs
    assert (box["value"], box["aria-invalid"]) == (text, "true")
    assert "from 1 to 100" in driver.text("random-summary")
    driver.run(lambda app: box["on-key"](app, Key("Enter")))
    assert driver.app.screens


@pytest.mark.parametrize("text", ["6 ", " 6", "06", "+6", "6.", "6.0", "6,0", "\xa06\t"])
def test_a_side_is_read_as_people_type_it(text):
    driver = dialog(rows=text, cols=5)
    driver.press_id("random-play")
    assert driver.play.puzzle.board == rectangle(6, 5)


@pytest.mark.parametrize(("text", "rows"), [("6.5", 6), ("7,9", 8), ("six", 6), ("", 6), ("0", 6)])
def test_a_mistyped_side_offers_the_board_that_was_meant(text, rows):
    driver = dialog(rows=text, cols=10)
    assert driver.find("random-rows").attrs["value"] == text
    offers = [n for n in walk(driver.top()) if n.tag == "button" and "×" in n.text]
    driver.run(offers[0].attrs["on-click"])
    driver.press_id("random-play")
    assert driver.play.puzzle.board == rectangle(rows, 10)


def test_settings_and_a_game_that_name_a_level_open_and_lead_on_without_it():
    old = Recipe(5, 4, 5, unique=True, level=4)
    assert dialog(stored={"random/recipe": RECIPE.format(old)}).app.screens[-1].recipe == UNIQUE
    driver = Driver()
    driver.run(bind(begin, Game.start(drawn_puzzle("AAB ABB"), origin_of(old))))
    driver.win()
    driver.press_id("next-puzzle")
    assert driver.play.game.origin == origin_of(UNIQUE)


def test_a_puzzle_that_the_player_waits_for_goes_before_one_that_is_made_ahead():
    driver = Driver()
    driver.run(bind(make, UNIQUE))
    driver.patient = True
    driver.command("another")
    driver.run(Route.HOME)
    driver.wait(500)
    queue = driver.asks["random"], driver.asks["daily"]
    driver.press_id("today-play")
    queue = job_queue.added(queue, driver.asks["daily"])
    assert [ask.channel for ask in queue] == ["daily", "random"]


def test_the_settings_are_remembered_and_designed_ones_are_in_sight():
    driver = dialog(rows=4, cols=5)
    details = next(node for node in walk(driver.top()) if node.tag == "details")
    assert "open" not in details.attrs
    driver.press("Exactly one solution")
    driver.press("Play")
    later = dialog(stored=driver.app.stored)
    assert later.app.screens[-1].recipe == UNIQUE
    assert "open" in next(node for node in walk(later.top()) if node.tag == "details").attrs


def test_one_press_deals_another_and_the_win_offers_it():
    driver = Driver()
    driver.run(bind(make, Recipe(6, 4, 6, Moves.ROTATE)))
    first = driver.play.game
    driver.command("another")
    second = driver.play.game
    assert second.origin == first.origin
    assert second.puzzle != first.puzzle
    driver.win()
    driver.wait(3000)
    driver.command("next-puzzle")
    assert driver.play.game.origin == first.origin
    assert not driver.play.game.position.placed


def test_a_large_board_is_cut_in_many_slices_which_can_be_cancelled():
    driver = Driver()
    app, slices = make(driver.app, Recipe(6, 30, 30)), 0
    while app.play.serial == driver.play.serial:
        app, slices = [e for e in app.effects if isinstance(e, Later)][-1].action(app), slices + 1
    assert slices >= 10
    assert app.play.game.puzzle.piece_count == 150

    serial = driver.play.serial
    driver.run(lambda app: wait_for(make(app, Recipe(6, 30, 30)), RandomOrder(Recipe())).close())
    assert driver.play.serial == serial


def test_a_designed_puzzle_shows_progress_and_can_be_cancelled():
    driver = dialog(rows=4, cols=5, patient=True)
    driver.press("All pieces different")
    driver.press("Play")
    driver.run(lambda app: driver.asks["random"].on_progress(app, Progress(0.25)))
    assert next(n for n in walk(driver.top()) if n.tag == "progress").attrs["value"] == "0.25"
    driver.press("Cancel")
    assert not driver.asks
    assert "Random puzzle" in driver.text()


def test_the_next_designed_puzzle_is_made_while_this_one_is_played():
    driver = Driver(patient=True)
    driver.run(bind(make, UNIQUE))
    assert not driver.asks["random"].background
    driver.answer()
    serial = driver.play.serial
    driver.command("another")
    assert driver.play.serial == serial + 1
    assert not driver.app.screens
    assert driver.asks["random"].background


def test_asking_before_the_next_one_is_ready_waits_for_that_same_job():
    driver = Driver()
    driver.run(bind(make, Recipe(5, 5, 5, unique=True)))
    driver.patient = True
    driver.command("another")
    job, serial = driver.asks["random"], driver.play.serial
    driver.command("another")
    hurried = driver.asks["random"]
    assert job_queue.added((job,), hurried)[0] is job
    assert "Making your puzzle" in driver.text()
    driver.answer()
    assert driver.play.serial == serial + 1


def test_a_prepared_puzzle_is_not_dealt_for_other_settings():
    driver = Driver()
    driver.run(bind(make, UNIQUE))
    driver.run(bind(make, Recipe(6, 4, 6, different=True)))
    assert driver.play.game.puzzle.board == rectangle(4, 6)


def test_a_refusal_says_why_and_its_offer_is_one_press_away():
    driver = dialog(rows=5, cols=13)
    driver.press("All pieces different")
    driver.press("Play")
    assert "13 pieces, but only 12" in driver.text()
    assert "13 pieces" in driver.app.speech[1]
    assert "Try again" not in driver.text()
    driver.press("Play this one")
    assert len(driver.play.game.puzzle.stacks) == 12
    assert dialog(stored=driver.app.stored).app.screens[-1].recipe.cols == 12


def test_a_failed_worker_is_told_and_can_be_asked_again():
    driver = Driver(patient=True)
    driver.run(bind(make, UNIQUE))
    job = driver.asks.pop("random")
    driver.run(lambda app: job.on_answer(app, job.request.out_of_time()))
    assert "stopped before it had finished" in driver.text()
    driver.press("Try again")
    driver.answer()
    assert driver.play.game.origin == origin_of(UNIQUE)


def test_an_origin_gives_its_recipe_back():
    recipe = Recipe(6, 3, 8, Moves.NONE, True, True, 4)
    assert origin_of(recipe) == "random:6,3,8,none,different,unique,4"
    assert recipe_of(origin_of(recipe)) == recipe
    assert recipe_of("random:5,6,10,rotate+flip,,,") == Recipe()


@pytest.mark.parametrize(
    "details",
    [
        "",
        "0,6,10,none,,,",
        "5,7,7,none,,,",
        "5,500,500,none,,,",
        "5,6,10,none,,,9",
        "5,6,10,x,,,",
        "5,6,10,none,no,,",
    ],
)
def test_a_damaged_origin_is_no_recipe(details):
    assert recipe_of(f"random:{details}") is None


def test_the_offer_names_the_option_that_it_gives_up():
    driver = dialog(rows=6, cols=10)
    for label in ("Tetrominoes", "All pieces different", "Play"):
        driver.press(label)
    assert "pieces may repeat" in driver.text()
