"""Who is told to drink what, and the tallies."""

import pytest


def tallies(table):
    return [(player["sips"], player["shots"], player["chugs"]) for player in table.status["players"]]


@pytest.fixture
def pub(table):
    return table.set(names=["Ada", "Bára", "Eva"], drinks="sip", rules="two-dice", target=20).press("3 roll")


def test_a_pig_out_is_a_sip_and_the_order_stays_until_a_key(pub):
    assert "Ada: SIP!" in pub.press("1 4").wait(3_600_000).text
    assert tallies(pub) == [(1, 0, 0), (0, 0, 0), (0, 0, 0)]


def test_a_wipe_out_is_a_shot_in_place_of_the_sip(pub):
    assert "Ada: SHOT!" in pub.press("1 1").text
    assert tallies(pub)[0] == (0, 1, 0)


@pytest.mark.parametrize(
    ("drinks", "order", "tally"), [("sip", "A sip for", (1, 0, 0)), ("chug", "Down your beer", (0, 0, 1))]
)
def test_the_others_drink_to_a_win(pub, drinks, order, tally):
    pub.set(drinks=drinks).press("6 6 6 6 bank")
    assert all(word in pub.text for word in (order, "Bára", "Eva"))
    assert tallies(pub) == [(0, 0, 0), tally, tally]


def test_the_sober_and_those_who_sit_out_never_drink(pub):
    assert "SIP" not in pub.set(sober=["ADA"]).press("1 4").text
    pub.press("# 4 3 roll 6 6 6 6 bank")
    assert tallies(pub) == [(0, 0, 0)] * 3
    assert "sip" not in pub.text


def test_a_redone_drink_is_not_ordered_for_one_who_has_gone_sober(pub):
    assert "SIP" not in pub.press("1 4 *").set(sober=["Ada"]).press("# 2").text


def test_one_who_goes_sober_on_the_won_screen_is_no_longer_told_to_drink(pub):
    assert "Bára" not in pub.press("6 6 6 6 bank # 6 5 2 roll * * *").text
    assert "Eva" in pub.set(names=["Ada", "Eva", "Bára"]).text


def test_undo_takes_the_drink_back_and_leaves_the_setting(pub):
    pub.press("1 4").set(drinks="off").press("1 4")
    assert tallies(pub)[:2] == [(1, 0, 0), (0, 0, 0)]
    assert tallies(pub.press("* *"))[0] == (0, 0, 0)
    assert tallies(pub.press("1 4"))[0] == (0, 0, 0)


def test_the_evening_keeps_a_tally_through_rematches_and_new_games(pub):
    pub.press("6 6 6 6 bank roll").restart().press("1 1 6 6 6 6 bank # 0 1")
    assert pub.canvas.lines()[1:4] == ["1.Ada 1 2 1", "1.Eva 1 2 1", "3.Bára 0 2 3"]
    assert pub.press("# 5 roll roll 6 6 6 6 bank next next").canvas.lines()[1:4] == [
        "Ada 2",
        "Eva 1",
        "Bára 0",
    ]


@pytest.mark.parametrize("drinks", ["off", "sip"])
def test_a_pig_out_that_loses_nothing_shows_no_loss(pub, drinks):
    assert "-" not in pub.set(drinks=drinks).press("1 4").text
    assert "-7" in pub.press("3 4 1 4").text


def test_a_mark_shows_that_drinks_are_on(pub):
    assert "☕" in pub.press("3 4 bank").text
    assert "☕" not in pub.set(drinks="off").text


def test_a_guest_who_is_marked_sober_after_the_win_is_let_off_its_drink(table):
    table.set(target=10, drinks="sip").press("3 roll 6 6 bank")
    assert table.box.reader.drinks_now()[2] == [1, 2]
    assert table.press("# 6 5 2 roll").box.reader.drinks_now()[2] == [2]
