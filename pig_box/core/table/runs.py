"""A long list of games' numbers that takes a Pico almost no heap."""


class Runs:
    """Numbers that mostly count down by one. Of each such run, only the first and the last are kept.

    >>> runs = Runs()
    >>> for number in (9, 8, 7, 3, 4):
    ...     runs.append(number)
    >>> runs.prepend(10)
    >>> runs.length, runs.between(1, 5)
    (6, [9, 8, 7, 3])
    """

    def __init__(self) -> None:
        self._ends: list[int] = []
        self.length = 0

    def append(self, number: int) -> None:
        if self._ends and self._ends[-1] == number + 1:
            self._ends[-1] = number
        else:
            self._ends += [number, number]
        self.length += 1

    def prepend(self, number: int) -> None:
        if self._ends and self._ends[0] == number - 1:
            self._ends[0] = number
        else:
            self._ends = [number, number] + self._ends
        self.length += 1

    def between(self, start: int, end: int) -> list[int]:
        """From one index up to another. An index below 0 counts as 0."""
        numbers: list[int] = []
        for at in range(0, len(self._ends), 2):
            first, length = self._ends[at], self._ends[at] - self._ends[at + 1] + 1
            numbers += [first - index for index in range(max(start, 0), min(end, length))]
            start, end = start - length, end - length
        return numbers
