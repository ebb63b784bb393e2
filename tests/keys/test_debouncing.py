import itertools
import random

import pytest

from pig_box.core.keys.debouncer import Debouncer
from pig_box.core.keys.matrix import KEYS, read_contacts
from pig_box.core.wiring import KEYPAD
from pig_box.host.config.load import Config
from tests.keys.contacts import Contacts

SEEDS = [0, 1, *(pytest.param(seed, marks=pytest.mark.long) for seed in range(2, 8))]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_bouncing_tap_of_30_ms_counts_once_on_every_key(seed):
    contacts = Contacts(seed)
    for place, key in enumerate(KEYS):
        contacts.tap(key, at=100 * place, length=30, bounce=10)
    events = [event[:2] for event in contacts.wait(2000).events]
    assert events == [(key, is_down) for key in KEYS for is_down in (True, False)]


@pytest.mark.parametrize("key", ["5", "roll"])
def test_a_clean_press_is_accepted_one_to_two_and_a_half_ms_after_its_edge(key):
    for seed in range(50):
        contacts = Contacts(seed).wait(20)
        contacts.tap(key)
        began = contacts.micros
        contacts.wait(100, until=lambda contacts=contacts: contacts.events)
        assert 1000 < contacts.micros - began < 2500


@pytest.mark.parametrize("key", ["5", "roll"])
def test_a_press_that_has_bounced_open_at_the_second_look_is_looked_at_again_soon(key):
    for seed in range(50):
        contacts = Contacts(seed).wait(20)
        contacts.change(key, True, at=0)
        contacts.wait(100, until=lambda contacts=contacts: contacts.sampler._closed)
        contacts.change(key, False, at=0.1)
        contacts.wait(100, until=lambda contacts=contacts: not contacts.sampler._closed)
        contacts.change(key, True, at=0.1)
        back = contacts.micros
        contacts.wait(100, until=lambda contacts=contacts: contacts.events)
        assert contacts.presses == [key]
        assert contacts.micros - back < 1000


@pytest.mark.parametrize("ticks_per_ms", [1, 1000], ids=["a Pico", "a Pi"])
def test_a_spike_is_followed_up_for_one_bounce_with_no_more_than_a_look_for_each_ms(ticks_per_ms):
    debouncer, looks = Debouncer(print, ticks_per_ms), []
    debouncer.feed(0, 0, 0)
    debouncer.feed(1, 0, 0)
    while debouncer.scanning:
        looks.append(debouncer.wake_at)
        debouncer.feed(0, looks[-1], looks[-1])
    assert len(looks) <= 10
    assert looks[-1] == 10 * ticks_per_ms + 1


@pytest.mark.parametrize("seed", SEEDS)
def test_a_lone_spike_under_a_millisecond_never_counts(seed):
    contacts = Contacts(seed)
    for place, key in enumerate(KEYS * 3):
        contacts.tap(key, at=40.3 * place, length=contacts.random.uniform(0.5, 0.999))
    assert contacts.wait(3000).events == []
    assert contacts.wakes >= len(KEYS) * 3


@pytest.mark.parametrize("key", ["5", "next"])
def test_a_break_in_a_held_contact_is_no_second_press(key):
    contacts = Contacts()
    contacts.tap(key, length=1500)
    for at in range(50, 1400, 37):
        contacts.change(key, False, at)
        contacts.change(key, True, at + 0.9)
    assert [event[:2] for event in contacts.wait(2000).events] == [(key, True), (key, False)]


@pytest.mark.parametrize("seed", SEEDS)
def test_ten_presses_a_second_arrive_in_order_though_they_overlap(seed):
    contacts = Contacts(seed)
    keys = contacts.random.choices(KEYS, k=60)
    for place, (key, following) in enumerate(zip(keys, [*keys[1:], None], strict=True)):
        length = contacts.random.randint(30, 60 if key == following else 160)
        contacts.tap(key, at=100 * place, length=length, bounce=10)
    assert contacts.wait(6500).presses == keys


def rectangles():
    for rows in itertools.combinations(KEYPAD, 2):
        for columns in itertools.combinations(range(4), 2):
            yield [row[column] for row in rows for column in columns]


@pytest.mark.parametrize("seed", SEEDS)
def test_three_keys_down_never_make_a_fourth(seed):
    shuffler = random.Random(seed)
    contacts = Contacts(seed)
    for corners in rectangles():
        ghost, *pressed = shuffler.sample(corners, 4)
        for key in pressed:
            contacts.tap(key, at=shuffler.uniform(0, 25), length=shuffler.randint(30, 70), bounce=10)
        contacts.events.clear()
        presses = contacts.wait(150).presses
        assert ghost not in presses
        assert len(set(presses)) == len(presses)


def test_three_keys_that_are_not_ambiguous_all_count():
    contacts = Contacts()
    for place, key in enumerate("159"):
        contacts.tap(key, at=50 * place, length=300, bounce=10)
    assert contacts.wait(500).presses == ["1", "5", "9"]


@pytest.mark.parametrize("stuck", ["5", "D", "next"])
@pytest.mark.parametrize("seed", range(3))
def test_a_key_stuck_at_start_up_neither_acts_nor_blocks_the_others(stuck, seed):
    contacts = Contacts(seed, stuck=[stuck])
    others = [key for key in KEYS if key != stuck]
    for place, key in enumerate(others):
        contacts.tap(key, at=101.7 * place, length=30, bounce=10)
    assert contacts.wait(2000).presses == others
    assert contacts.sampler.stuck == [stuck]


def test_a_stuck_key_works_again_once_it_comes_free():
    contacts = Contacts(stuck=["5"])
    contacts.change("5", False, at=100, bounce=10)
    contacts.tap("5", at=300)
    assert [event[:2] for event in contacts.wait(500).events] == [("5", True), ("5", False)]


def test_a_key_that_sticks_later_acts_once_and_is_then_scanned_slowly():
    contacts = Contacts()
    contacts.change("5", True, at=0, bounce=10)
    first_second = contacts.wait(1000).wakes
    before = contacts.wait(3000).wakes
    assert contacts.wait(1000).wakes - before < first_second / 2
    contacts.tap("8", length=30, bounce=10)
    assert contacts.wait(100).presses == ["5", "8"]


@pytest.mark.parametrize("stuck", [[], ["bank"]])
def test_nothing_is_polled_while_no_keypad_key_is_down(stuck):
    contacts = Contacts(stuck=stuck)
    contacts.tap("5", bounce=10)
    before = contacts.wait(200).wakes
    assert contacts.wait(3_600_000).wakes == before


def test_a_3x4_keypad_on_other_pins():
    config = Config()
    config.rows, config.columns = (21, 20, 16, 12), (5, 6, 13)
    contacts = Contacts(config=config)
    for place, key in enumerate("123456789*0#"):
        contacts.tap(key, at=100 * place, bounce=10)
    assert "".join(contacts.wait(1300).presses) == "123456789*0#"


def test_one_key_that_is_still_down_alone_needs_no_full_scan():
    contacts = Contacts(stuck=["5"])
    lines, drives = contacts.sampler._lines, []
    before, drive = read_contacts(lines), lines.drive
    lines.drive = lambda rows: drives.append(rows) or drive(rows)
    assert (read_contacts(lines, before), drives) == (before, [0b1101, 0b1111])
    for other in "8", "6":
        contacts.switches.set(other, True)
        assert read_contacts(lines, before) == before | 1 << KEYS.index(other)
        contacts.switches.set(other, False)


@pytest.mark.parametrize(("ticks_per_ms", "proof"), [(1, 2), (1000, 1001)], ids=["a Pico", "a Pi"])
def test_a_press_counts_at_the_first_tick_that_proves_it_longer_than_a_spike(ticks_per_ms, proof):
    times = []
    debouncer = Debouncer(lambda key, is_down, time: times.append(time), ticks_per_ms)
    debouncer.feed(0, 0, 0)
    for now in range(50, 50 + 3 * ticks_per_ms):
        debouncer.feed(1, now, now)
    assert times == [50 + proof]
