"""Names, and the list of people as it is kept and stored."""

from random import Random

import pytest

from pig_box.core.game.position import Refused
from pig_box.core.table.names import alphabet_key, capital, check_name, check_table, id_from_name, same_name
from pig_box.core.table.people import MOST_IDS, MOST_PEOPLE, MOST_WITH_MERGED, People
from pig_box.core.table.people_file import WHOLE, PeopleFile, people_content
from pig_box.core.table.seats import PERSON, Holder
from tests.store.device import Device

FIELDS = ("id", "number", "name", "sober", "retired", "renamed", "into", "also", "edits")


def known(*names):
    people = People()
    for name in names:
        people.add(f"{len(people.all):08x}", name)
    return people


def refusal(change, *arguments):
    try:
        change(*arguments)
    except Refused as refused:
        return refused.reason, refused.detail


def test_a_name_has_up_to_forty_letters_and_no_control_character():
    assert [refusal(check_name, "ř" * length) for length in (40, 41)] == [None, ("name_too_long", 40)]
    bad = [code for code in range(0xE100) if refusal(check_name, chr(code)) == ("name_control", "")]
    assert bad == [*range(0x20), *range(0x7F, 0xA0), *range(0xD800, 0xE000)]
    assert refusal(check_table, ["Ada", "", "", "ADA"]) == ("name_twice", "ADA")


@pytest.mark.parametrize("other", ["o'neil", "O`NEIL", "O’Neil", "O´neil"])
def test_letter_case_and_the_shape_of_an_apostrophe_make_no_other_name(other):
    assert (same_name("O'Neil", other), same_name("ONeil", other)) == (True, False)


def test_an_id_that_comes_from_a_name_never_changes():
    """Stored games hold these ids. They are the CRC-32 of the name's capitals."""
    assert [id_from_name(name) for name in ("Ada", "čeněk")] == ["1bd7c5e2", "db928c66"]
    assert "".join(map(capital, "aážZ")) == "AÁŽZ"


@pytest.mark.parametrize(
    ("language", "order"),
    [
        ("en", "Áda Adam Čeněk Chris Cyril Hana Łucja Zora Ωmega"),
        ("cs", "Áda Adam Cyril Čeněk Hana Chris Zora"),
    ],
)
def test_names_stand_in_their_languages_alphabet(language, order):
    keys = [alphabet_key(name, language) for name in order.split()]
    assert keys == sorted(set(keys))


def test_one_whom_a_game_names_is_told_from_a_namesake_unless_the_name_is_all_that_is_known():
    people = known("Ada", "x" * 40)
    for id, name in ((id_from_name("ADA"), "ADA"), ("000000aa", "Ada"), ("000000ab", "x" * 40)):
        people.recall(Holder(PERSON, id, name))
    assert [(each.name, each.sober) for each in people.all[2:]] == [
        ("Ada (3)", False),
        ("x" * 34 + " (4)", False),
    ]
    assert (people.with_id(id_from_name("Ada")), people.merges) == (people.all[0], 1)


def test_merged_people_leave_room_for_others_up_to_a_limit():
    people = known(*map(str, range(MOST_PEOPLE)))
    full = ("too_many_people", MOST_PEOPLE)
    assert (refusal(people.room_for, ["0", ""]), refusal(people.room_for, ["New"])) == (None, full)
    for count in range(MOST_PEOPLE, MOST_WITH_MERGED + 1):
        assert refusal(people.add, f"{count:08x}", str(count)) == full
        people.update(people.all[-1], {"into": people.all[0].id})
        assert refusal(people.add, f"{count:08x}", str(count)) == (
            full if count == MOST_WITH_MERGED else None
        )
    assert refusal(people.update, people.all[0], {"also": ["00000abc"] * (MOST_IDS + 1)}) == full
    assert len(PeopleFile(Device({"people.txt": people_content(people)})).people.all) == MOST_WITH_MERGED


def test_merges_that_go_round_in_a_circle_still_give_someone():
    people = known("Ada", "Bob")
    for person, other in zip(people.all, reversed(people.all), strict=True):
        people.update(person, {"into": other.id})
    assert people.of(people.all[0].holder) in people.all


def test_only_a_change_that_users_make_gets_a_history():
    people = known("Ada", "Bob")
    ada, bob = people.all
    people.update(ada, {"retired": False, "sober": True, "also": ["00000abc"]})
    people.update(bob, {"name": "Bobby"})
    assert (sorted(ada.edits), ada.renamed, sorted(bob.edits), bob.renamed) == (
        ["sober"],
        False,
        ["name"],
        True,
    )
    people.update(bob, {"name": "Bobby", "sober": True}, {"name": "12ab34cd"})
    assert (bob.edits, bob.renamed, people.merges) == ({"name": "12ab34cd"}, True, 1)


@pytest.mark.parametrize("seed", range(3))
def test_all_that_is_known_of_a_person_is_stored(seed):
    chance, people = Random(seed), known(*(f'Řehoř "{count}"' for count in range(40)))
    for person in people.all[1:]:
        choices = {"sober": True, "retired": True, "name": f"{person.id}\\", "into": people.all[0].id}
        choices["also"] = [f"a{person.number:07x}"]
        values = dict(chance.sample(sorted(choices.items()), chance.randrange(3)))
        people.update(person, values, chance.choice([None, {}]))
    people.last_number += 5
    file = PeopleFile(Device({"people.txt": people_content(people)}))
    assert (file.state, file.people.last_number) == (WHOLE, 45)
    assert [[getattr(each, field) for field in FIELDS] for each in file.people.all] == [
        [getattr(each, field) for field in FIELDS] for each in people.all
    ]
