"""Shortens names so that they still tell their owners apart."""

from ..fonts import ELLIPSIS, SMALL, Font

_MOST_KEPT = 40
_LONGEST_TITLE = 6  # letters, as in "Player"
_TAIL = 3  # letters, where there is room


class Names:
    """The names that may be seen together. What was fitted once is not measured again.

    >>> names = Names(["Alexandra Malá", "Alexandra Nová", "Bartoloměj"])
    >>> [names.fit(index, SMALL, 40) for index in range(3)]
    ['Alex…Mal', 'Alex…Nov', 'Bartolo…']
    """

    def __init__(self, names: list[str]) -> None:
        self.all = names
        self._fitted: dict[tuple[int, Font, int, str], str] = {}

    def fit(self, index: int, font: Font, width: int, sentence: str = "@") -> str:
        """The sentence with a name at its "@". Only the name is shortened."""
        key = (index, font, width, sentence)
        fitted = self._fitted.get(key)
        if fitted is None:
            if len(self._fitted) == _MOST_KEPT:
                self._fitted = {}
            if sentence != "@":
                width -= font.width(sentence.replace("@", "")) + 1
            fitted = self._fitted[key] = sentence.replace("@", self._shortened(index, font, width))
        return fitted

    def _legible(self, index: int) -> str:
        """A name gets its number if the font lacks its letters, or if stand-ins make it look like another."""
        name = self.all[index]
        if len(name.encode()) == len(name):
            return name
        looks = _looks(name)
        others = [other for other in self.all if len(other) == len(name) and other != name]
        alike = [other for other in others if _looks(other[0]) == looks[:1] and _looks(other) == looks]
        return f"{name} {index + 1}" if alike or SMALL.find(ord("?")) in looks else name

    def _shortened(self, index: int, font: Font, width: int) -> str:
        name = self._legible(index)
        short = font.fit(name, width)
        if short == name:
            return short
        initial = _initial_and_number(name)
        if initial and [_initial_and_number(other) for other in self.all].count(initial) == 1:
            return font.fit(initial, width)
        if not short or name != self.all[index]:
            return short
        head, _, digit = short.rpartition(ELLIPSIS)
        alike = [other for other in self.all if other.startswith(head)]
        if not head or len([other for other in alike if other.endswith(digit)]) == 1:
            return short
        start, shortest = _where_they_differ(alike)
        for length in range(max(shortest, _TAIL), shortest - 1, -1):
            tail = ELLIPSIS + name[start : start + length].strip()
            kept = min(len(head), start)
            while kept and font.width(name[:kept] + tail) > width:
                kept -= 1
            if kept >= (2 if length > shortest else 1):
                return name[:kept].rstrip() + tail
        return font.fit(name + str(index % 9 + 1), width)  # the seat, or the number to type


def _looks(name: str) -> list[int]:
    return [SMALL.find(ord(letter)) for letter in name]


def _initial_and_number(name: str) -> str:
    """The short form of a guest or of the box: "P2" for "Player 2". Other names have none."""
    word, _, number = name.partition(" ")
    return word[0] + number if number.isdigit() and len(word) <= _LONGEST_TITLE else ""


def _where_they_differ(names: list[str]) -> tuple[int, int]:
    """How many letters all of them begin with, and how many more tell each from the rest."""
    first, last, longest = min(names), max(names), max(map(len, names))
    start = 0
    while start < len(first) and first[start] == last[start]:
        start += 1
    length = 1
    while length < longest and len({name[start : start + length].strip() for name in names}) < len(names):
        length += 1
    return start, length
