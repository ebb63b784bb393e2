"""What an import has done, for its user."""

from dataclasses import dataclass, field
from typing import NamedTuple


class Suggestion(NamedTuple):
    words: str
    command: tuple[str, ...]  # the arguments of `pig-box`, for this box


@dataclass
class Receipt:
    """Games go by their numbers on this box."""

    added: list[int] = field(default_factory=list)
    totals: int = 0  # games that came only as totals
    grown: list[int] = field(default_factory=list)
    mended: list[int] = field(default_factory=list)  # whose journal was gone or damaged here
    already_here: int = 0
    unchecked: int = 0  # of those: in totals on one box, and not shown to add up alike on the other
    corrected_too_late: list[int] = field(default_factory=list)  # by their numbers there
    new_people: list[str] = field(default_factory=list)
    taken_over: list[str] = field(default_factory=list)
    conflicts: list[str | Suggestion] = field(default_factory=list)  # this box's version stands
    doubts: list[str | Suggestion] = field(default_factory=list)
