"""The scoreboard in real Chromium, on a phone and on a television."""

import signal
import zipfile

import pytest
from PIL import Image

from tests.pi.rig import eventually
from tests.scoreboard.rig import AWKWARD_NAME, KEYS, ON_A_NETWORK, key_file
from tests.sim.chromium import Tab, chromium, phone, window
from tests.sim.process import Simulator

pytestmark = pytest.mark.system

PHONE, TELEVISION = phone(375, 667), window(1920, 1080)
OVERFLOW = """() => {
  const page = document.documentElement;
  return [page.scrollWidth - page.clientWidth, page.scrollHeight - page.clientHeight];
}"""


@pytest.fixture(scope="module")
def browser(program):
    with chromium(program) as browser:
        yield browser


@pytest.fixture
def visit(browser, scoreboard):
    tabs = []

    def visit(device):
        tabs.append(Tab(browser, device))
        tabs[-1].page.goto(scoreboard.url + (f"?key={KEYS.keeper}" if scoreboard.cookie else ""))
        return tabs[-1].page

    yield visit
    for tab in tabs:
        tab.close(scoreboard.url)


def words(page, selector):
    return " ".join(" ".join(page.locator(selector).all_inner_texts()).split())


def test_both_screens_follow_a_game_through_an_undo_restarts_and_a_rematch(scoreboard, visit, data, tmp_path):
    def all_show(stage, scores, news=""):
        for page in pages:
            eventually(lambda page=page: words(page, ".stage").startswith(stage))
            assert words(page, ".score") == scores
            assert news in words(page, ".news")
            assert page.evaluate(OVERFLOW) == [0, 0]
            page.screenshot(path=tmp_path / f"{page.viewport_size['width']} {scores}.png")

    with Simulator(data) as sim:
        sim.command("set", f"names=Ada,{AWKWARD_NAME}", "drinks=sip", "coach=always", "target=50")
        sim.start()
        scoreboard.start()
        pages = visit(PHONE), visit(TELEVISION)
        assert all("Waiting for a game" in words(page, "main") for page in pages)

        sim.play("2 roll 6 5 4 bank next 6 6")
        all_show(f"Now throwing {AWKWARD_NAME} 12", "15 0", "Ada banks 15")
        sim.play("1")
        all_show("Now throwing Ada 0", "15 0", f"Pig out! −12 A sip: {AWKWARD_NAME}")
        sim.play("*")
        all_show(f"Now throwing {AWKWARD_NAME} 12", "15 0", "Ada banks 15")

        sim.kill()
        sim.start().play("5 bank next 6 6 6")
        all_show("Now throwing Ada 18", "15 17")

        scoreboard.kill()
        for page in pages:
            page.get_by_text("No connection to the box").wait_for()
        sim.play("bank next 2 bank next 6 6 5")
        scoreboard.start()
        all_show("Now throwing Ada 17", "33 19")
        assert not any(page.get_by_text("No connection to the box").is_visible() for page in pages)

        sim.play("bank")
        all_show("Ada wins!", "50 19", f"A sip: {AWKWARD_NAME}")
        sim.play("roll 3")
        all_show(f"Now throwing {AWKWARD_NAME} 3", "0 0")


def test_a_connection_that_falls_silent_is_noticed_and_made_again(scoreboard, visit, table):
    table.press("2 roll 6")
    scoreboard.start()
    page = visit(PHONE)
    table.press("5")
    page.get_by_text("Banking makes 11").wait_for()
    scoreboard.process.send_signal(signal.SIGSTOP)  # like a Pi that lost its power, it closes nothing
    page.get_by_text("No connection to the box").wait_for()
    table.press("4")
    scoreboard.process.send_signal(signal.SIGCONT)
    page.get_by_text("Banking makes 15").wait_for()


def test_a_television_follows_tonights_table_into_the_next_evening_and_another_language(
    scoreboard, visit, table
):
    table.set(names=["Ada", "Bára"], target=10).press("2 roll 6 6 bank")
    scoreboard.start()
    page = visit(TELEVISION)
    page.get_by_role("link", name="Tonight").click()
    eventually(lambda: words(page, ".leader .name") == "Ada")
    table.press("roll 6 6 bank")
    eventually(lambda: words(page, ".leader .name") == "Ada Bára")
    table.press("# 0 3 roll", "roll 6 6 bank")
    page.get_by_role("heading", name="Evening 2").wait_for()
    table.set(language="cs")
    page.get_by_text("Dnes večer").wait_for()


def test_without_scripts_the_live_page_refreshes_itself(scoreboard, visit, table):
    table.press("2 roll 6")
    scoreboard.start()
    page = visit({**TELEVISION, "java_script_enabled": False})
    table.press("5")
    page.get_by_text("Banking makes 11").wait_for()


def test_a_tap_plays_the_kind_of_film_that_keeps_a_screen_on(scoreboard, visit):
    scoreboard.start()
    page = visit(PHONE)
    page.get_by_role("button", name="Keep the screen on").tap()
    page.get_by_role("button", pressed=True).wait_for()
    film = "it => [it.paused, it.muted, it.loop, it.videoWidth > 0, it.srcObject.getAudioTracks().length]"
    assert page.locator("video").evaluate(film) == [False, False, False, True, 1]
    page.get_by_role("button", pressed=True).tap()
    assert page.locator("video").count() == 0


def test_the_form_lets_a_phone_in_and_comes_back_once_the_keys_are_new(scoreboard, visit, table, tmp_path):
    def enter(key):
        page.get_by_role("textbox").fill(key)
        page.get_by_role("button", name="Open").tap()

    table.set(names=["Ada"]).press("2 roll")
    scoreboard.start(*ON_A_NETWORK, *key_file(tmp_path))
    page = visit(PHONE)
    enter("12345678")
    page.get_by_text("That is not the key").wait_for()
    enter(KEYS.table)
    page.get_by_role("heading", name="Ada").wait_for()
    page.wait_for_load_state()  # its script too
    scoreboard.kill()
    scoreboard.start(*ON_A_NETWORK, *key_file(tmp_path), "--new-keys")
    page.get_by_role("textbox").wait_for()


def test_a_tap_saves_the_picture_the_csv_and_the_backup(scoreboard, visit, table):
    def save(label):
        with page.expect_download() as download:
            page.get_by_role("link", name=label).tap()
        return download.value

    table.set(names=["Ada", AWKWARD_NAME], target=10, drinks="chug").press("2 roll 2 1 next 6 6 bank")
    scoreboard.start()
    page = visit(PHONE)
    page.get_by_role("link", name="See the review").tap()
    page.wait_for_function("() => document.querySelector('.chart')?.naturalWidth")
    picture = save("Save the picture")
    assert (picture.suggested_filename, Image.open(picture.path()).format) == ("pig-box-game-1.png", "PNG")

    page.get_by_role("link", name="Tonight").tap()
    page.get_by_role("rowheader", name=AWKWARD_NAME).wait_for()
    assert page.evaluate(OVERFLOW)[0] == 0
    assert Image.open(save("Save the picture").path()).format == "PNG"
    page.get_by_role("link", name="Games").tap()
    assert "pig-out" in save("Save the CSV").path().read_text(encoding="utf-8")
    assert "game-000001.txt" in zipfile.ZipFile(save("Save a backup").path()).namelist()
