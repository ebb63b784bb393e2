"""The kinds of value that a setting can take. Each reader returns the value's meaning, or raises Problem."""

import re
from collections.abc import Callable
from itertools import pairwise
from unicodedata import combining

from pig_box.core import wiring
from pig_box.core.panel.commands import ADDRESSES
from pig_box.core.table.names import same_name
from pig_box.core.wiring import Pins
from pig_box.errors import Problem
from pig_box.host.names import typed_name

_GPIOS = {
    wiring.PI: (range(28), "a Pi has GPIO 0 to 27 (BCM numbers, not places on the header)"),
    wiring.PICO: ((*range(23), 26, 27, 28), "a Pico has GP 0 to 22 and 26 to 28"),
}
_SWITCH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def shown(value: object) -> str:
    """A piece of the file, short and printable, for a message."""
    text = " ".join("".join(c if c.isprintable() else " " for c in str(value)).split())
    return text if len(text) <= 40 else text[:37] + "..."


def pin(name: str, value: object, board: Pins) -> int:
    gpios, known = _GPIOS[board]
    number = re.fullmatch(r"(?:gpio|gp|bcm)? ?([0-9]{1,3})", _word(value))
    if not number or int(number[1]) not in gpios:
        raise Problem(f"{name} cannot be `{shown(value)}`: {known}")
    return int(number[1])


def optional_pin(name: str, value: object, board: Pins) -> int | None:
    """`true` means the board's usual pin for that part."""
    if _word(value) in _SWITCH:
        return getattr(board, name) if _SWITCH[_word(value)] else None
    number = pin(name, value, board)
    if number == 0 and board is wiring.PI:
        raise Problem(f"{name} = 0 could mean GPIO 0 or off; write false, or use another pin")
    return number


def bus_pin(name: str, value: object, board: Pins) -> int:
    number = pin(name, value, board)
    if board is wiring.PI and number != getattr(board, name):
        raise Problem(f"on a Pi, {name} is always GPIO {getattr(board, name)}; only a Pico can move it")
    if number % 2 != (name == "scl"):
        raise Problem(f"{name} cannot be GP {number}: on a Pico, sda is an even pin and scl an odd one")
    return number


def pin_list(*counts: int) -> Callable[[str, object, Pins], tuple[int, ...]]:
    def read(name: str, value: object, board: Pins) -> tuple[int, ...]:
        pins = tuple(pin(name, item, board) for item in _items(value))
        if len(pins) not in counts:
            raise Problem(f"{name} needs {' or '.join(map(str, counts))} pins, not {len(pins)}")
        return pins

    return read


def one_of(*words: str) -> Callable[[str, object, Pins], str]:
    def read(name: str, value: object, _board: Pins) -> str:
        if _word(value) not in words:
            raise Problem(f"{name} is {', '.join(words[:-1])} or {words[-1]}, not `{shown(value)}`")
        return _word(value)

    return read


def address(name: str, value: object, _board: Pins) -> int | None:
    if _word(value) == "auto":
        return None
    for known in ADDRESSES:
        # i2cdetect prints 3c. The back of a module often says 0x78: the address with its write bit.
        if _word(value) in (str(known), f"{known:#x}", f"{known:x}", str(known * 2), f"{known * 2:#x}"):
            return known
    raise Problem(f"{name} is 0x3C or 0x3D, not `{shown(hex(value) if type(value) is int else value)}`")


def switch(name: str, value: object, _board: Pins) -> bool:
    meaning = {**_SWITCH, "1": True, "0": False}.get(_word(value))
    if meaning is None:
        raise Problem(f"{name} is true or false, not `{shown(value)}`")
    return meaning


def people(name: str, value: object, _board: Pins) -> tuple[str, ...]:
    names: list[str] = []
    for item in _items(value):
        if not isinstance(item, str):
            raise Problem(f"{name} are names in quotes, and `{shown(item)}` is not")
        person = typed_name(item)
        # Some pairs of Czech letters in an 8-bit file, as in MÍŠA, are a loose accent in UTF-8.
        if any(plain.isascii() and combining(mark) for plain, mark in pairwise(person)):
            raise Problem(f"`{shown(person)}` has a loose accent; open the file and save it as UTF-8")
        if any(same_name(person, other) for other in names):
            raise Problem(f"{person} is among the {name} twice")
        if person:
            names.append(person)
    return tuple(names)


def _word(value: object) -> str:
    """A number, a switch or a string as lower-case text, so that 17 and "17" are alike."""
    return str(value).strip().lower()


def _items(value: object) -> list[object]:
    if isinstance(value, str):
        return [item for item in value.split(",") if item.strip()]
    return value if isinstance(value, list) else [value]
