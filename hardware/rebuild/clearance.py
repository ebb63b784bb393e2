"""Whether the parts' outlines clear each other and the walls in the closed box.

Some solids stand for a need, and must miss certain parts: drops through the top, a 4 mm screwdriver at each
screw, the flap's swing, a USB plug in the travel case's wall, and the lines of sight to the lit area.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations

from manifold3d import Manifold

# Solids are named as in the cases' files. Those that follow the panel have its name after a space.
LEAST_GAP = 1.0
_ROUNDING = 1.0  # mm³; faces that rest on each other overlap a little in a mesh file
_CHOICES = ({"hood", "walls"}, {"pi", "pico"}, {"bank", "cells"})  # never two of one set at once
_INSIDE = ("pi", "pico", "bank", "cells", "breadboard", "frame", "panel")
_RESTS_ON = {
    "hood": (
        "base",
        "flap",
        "lid",
        "dice",
        "buttons",
        "switch",
        "keypad",
        "pane",
        "breadboard",
        "pi",
        "pico",
        "frame",
    ),
    "walls": ("base", "flap", "lid", "switch"),
    "lid": ("dice",),
    "base": ("bank", "cells"),
    "frame": ("panel",),
}
_MUST_MISS = {
    "drips": ("pi", "pico", "bank", "cells", "breadboard", "panel"),
    "screwdriver": ("hood", "buttons", "switch", "breadboard", "panel"),
    "catch": ("flap",),
    "plug": ("hood", "cells"),
    "sight": ("hood", "frame", "buttons", "switch", "keypad"),
}


@dataclass(frozen=True)
class Gap:
    one: str
    other: str
    millimetres: float


def faults(solids: Mapping[str, Manifold], dam_y: float) -> Iterator[str]:
    for one, other in _pairs(solids):
        if (volume := (solids[one] ^ solids[other]).volume()) > _ROUNDING:
            yield f"{one} and {other} overlap by {volume:.0f} mm³"
    for gap in gaps(solids):
        if gap.millimetres < LEAST_GAP:
            yield f"{gap.one} and {gap.other} are only {gap.millimetres:.1f} mm apart"
    shell = solids["hood"].hull()
    for name, body in solids.items():
        if _kind(name) in _INSIDE and (body - shell).volume() > _ROUNDING:
            yield f"{name} sticks out of the case"
    if solids["drips"].bounding_box()[4] > dam_y:
        yield "beer drips behind the dam"


def gaps(solids: Mapping[str, Manifold]) -> list[Gap]:
    """Between parts that do not rest on each other, narrowest first. One over 5 mm counts as 5."""
    free = (
        (one, other)
        for one, other in _pairs(solids)
        if not _listed(_RESTS_ON, one, other) and not _listed(_MUST_MISS, one, other)
    )
    found = (Gap(one, other, solids[one].min_gap(solids[other], 5)) for one, other in free)
    return sorted(found, key=lambda gap: gap.millimetres)


def litres(solids: Mapping[str, Manifold]) -> float:
    """The convex hull of the closed case, with its lid if it has one."""
    shell = [solids[name] for name in ("hood", "lid") if name in solids]
    return float(Manifold.batch_hull(shell).volume()) / 1e6


def _pairs(solids: Mapping[str, Manifold]) -> Iterator[tuple[str, str]]:
    """Every two solids that can be in one box."""
    for one, other in combinations(solids, 2):
        kinds = {_kind(one), _kind(other)}
        panels = {name.partition(" ")[2] for name in (one, other)} - {""}
        if len(panels) > 1 or kinds in _CHOICES:
            continue
        if kinds.isdisjoint(_MUST_MISS) or _listed(_MUST_MISS, one, other):
            yield one, other


def _listed(table: Mapping[str, tuple[str, ...]], one: str, other: str) -> bool:
    return _kind(other) in table.get(_kind(one), ()) or _kind(one) in table.get(_kind(other), ())


def _kind(name: str) -> str:
    return name.partition(" ")[0]
