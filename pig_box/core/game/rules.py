"""The rule sets: each is data plus one scoring function.

A throw is the number that its keys spell: 4 is a four, 35 is a three and a five, and 0 is the one key that
says "the pigs touch". With six dice it is those that are set aside: 15 is a one and a five.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

PIG_OUT = -1
WIPE_OUT = -2
FACES = "123456"
HIGHEST_TOTAL = 999
# Rule sets of one family are played alike, and share a target.
PIG = "pig"
SIX_DICE = "six-dice"
TARGETS = {PIG: (100, 10, 999), SIX_DICE: (10_000, 500, 50_000)}  # the default, the lowest and the highest
ALL_DICE = 6
SINGLES = "15"  # the faces that score by themselves
STEP = 50  # every score with six dice is a multiple of it
_DOUBLES = (22, 33, 44, 55, 66)  # 1 and 1 has a rule of its own in every set


class Rules:
    """What is thrown, how often each throw falls, and what it is worth.

    >>> RULES["two-dice"].points(35)
    8
    """

    family = PIG
    targets = TARGETS[PIG]
    highest_total = HIGHEST_TOTAL
    highest_score = 9999  # that a fix may set

    def __init__(
        self,
        name: str,
        pieces: int,
        look: str,
        counts: dict[int, int],
        points: "Callable[[int], int]",
        forcing: tuple[int, ...] = (),
    ) -> None:
        self.name = name
        self.pieces = pieces  # how many keys make a throw
        self.look = look  # the set of pictures that shows a face
        self.counts = counts  # every possible throw, and how often it falls in `total` throws
        self.total = sum(counts.values())
        self.points = points  # what a throw adds to the round, or PIG_OUT or WIPE_OUT
        self.forcing = forcing  # the throws after which the mover may not bank
        self._totals = 0  # a bit for each total, once one has been asked about

    def must_throw_again(self, throw: int) -> bool:
        return throw in self.forcing

    def can_total(self, total: int) -> bool:
        """Whether some throws add up to a round of this size that may be banked, up to HIGHEST_TOTAL."""
        if not self._totals:
            gains = [(self.points(throw), throw) for throw in self.counts if self.points(throw) > 0]
            for gain, throw in gains:
                self._totals |= int(throw not in self.forcing) << gain  # a turn's last throw
            for step in {gain for gain, _ in gains}:
                while step <= HIGHEST_TOTAL:  # and any number of each throw before it
                    self._totals = (self._totals | self._totals << step) & ((2 << HIGHEST_TOTAL) - 1)
                    step *= 2
        return total > 0 and bool(self._totals >> total & 1)

    def has_key(self, key: str) -> bool:
        """Whether the key is a face, or a whole throw by itself."""
        return len(key) == 1 and (key in FACES or (key.isdigit() and int(key) in self.counts))

    def throw_at(self, draw: int) -> int:
        """The throw for a draw from range(total). A fair draw gives a fair throw."""
        for throw in sorted(self.counts):
            draw -= self.counts[throw]
            if draw < 0:
                return throw
        raise ValueError("the draw is out of range")


class SixDiceRules(Rules):
    """`points` is what some dice of one throw are worth together, or PIG_OUT if one of them does not score.

    >>> RULES["greed"].points(4445), RULES["zilch"].points(2222), RULES["zilch"].points(12)
    (450, 400, -1)
    """

    family = SIX_DICE
    targets = TARGETS[SIX_DICE]
    highest_total = 50_000
    highest_score = 99_999

    def __init__(self, name: str, points: "Callable[[int], int]", least_bank: int, penalty: int = 0) -> None:
        super().__init__(name, ALL_DICE, "dice", {}, points)
        self.least_bank = least_bank
        self.penalty = penalty  # for a third pig out in a row

    def can_total(self, total: int) -> bool:
        """Any multiple will do, so that a table can score by its own rules."""
        return total > 0 and not total % STEP

    def has_key(self, key: str) -> bool:
        return len(key) == 1 and key in FACES + "0"


def ways_to_set_aside(rules: Rules, thrown: int) -> list[int]:
    """Every choice of these dice in which each one scores."""
    keys, choices = str(thrown), [""]
    for face in FACES:
        counts = [count for count in range(keys.count(face) + 1) if not 0 < count < 3 or face in SINGLES]
        choices = [dice + face * count for dice in choices for count in counts]
    if len(choices[-1]) < len(keys):  # all six may score together though some do not alone
        choices.append("".join(sorted(keys)))
    return [int(dice) for dice in choices if dice and rules.points(int(dice)) > 0]


def _classic(throw: int) -> int:
    return PIG_OUT if throw == 1 else throw


def _two_dice(throw: int) -> int:
    first, second = divmod(throw, 10)
    if throw == 11:
        return WIPE_OUT
    return PIG_OUT if first == 1 or second == 1 else first + second


def _big_pig(throw: int) -> int:
    if throw == 11:
        return 25
    return _two_dice(throw) * (2 if throw in _DOUBLES else 1)


_POSE_POINTS = (0, 0, 5, 5, 10, 15)


def _pigs(throw: int) -> int:
    if throw == 0:
        return WIPE_OUT
    first, second = divmod(throw, 10)
    points = _POSE_POINTS[first - 1] + _POSE_POINTS[second - 1]
    if first == second:
        return 2 * points or 1
    return points or PIG_OUT


def _pig_counts() -> dict[int, int]:
    """6,000 throws of two toy pigs: Kern, Journal of Statistics Education 14(3), 2006, table 4."""
    table = (
        (573, 656, 139, 360, 56, 12),
        (623, 731, 185, 449, 58, 17),
        (155, 180, 45, 149, 17, 5),
        (396, 473, 124, 308, 45, 8),
        (54, 67, 13, 47, 2, 1),
        (10, 10, 0, 7, 1, 1),
    )
    counts = {10 * (row + 1) + column + 1: table[row][column] for row in range(6) for column in range(6)}
    counts[0] = 23
    return counts


_SINGLE_POINTS = (100, 0, 0, 0, 50, 0)
_THREE_ALIKE = (1000, 200, 300, 400, 500, 600)


def _by_face(dice: int) -> list[int]:
    keys = str(dice)
    return [keys.count(face) for face in FACES]


def _greed(dice: int) -> int:
    points = 0
    for face, count in enumerate(_by_face(dice)):
        if count % 3 and not _SINGLE_POINTS[face]:
            return PIG_OUT
        points += count // 3 * _THREE_ALIKE[face] + count % 3 * _SINGLE_POINTS[face]
    return points


def _zilch(dice: int) -> int:
    counts, points, idle = _by_face(dice), 0, 0
    for face, count in enumerate(counts):
        if count >= 3:
            points += _THREE_ALIKE[face] << count - 3
        elif _SINGLE_POINTS[face]:
            points += count * _SINGLE_POINTS[face]
        else:
            idle += count
    if sum(counts) == ALL_DICE and (max(counts) == 1 or not sum([count % 2 for count in counts])):
        return max(1500, 0 if idle else points)  # 1 to 6, or three pairs
    if idle == ALL_DICE:
        return 500
    return PIG_OUT if idle else points


_PAIRS = {int(one + other): 1 for one in FACES for other in FACES}
_SETS: tuple[Rules, ...] = (
    Rules("classic", 1, "dice", {int(face): 1 for face in FACES}, _classic),
    Rules("two-dice", 2, "dice", _PAIRS, _two_dice),
    Rules("pigs", 2, "pigs", _pig_counts(), _pigs),
    Rules("big-pig", 2, "dice", _PAIRS, _big_pig),
    Rules("doubles", 2, "dice", _PAIRS, _two_dice, _DOUBLES),
    SixDiceRules("greed", _greed, least_bank=STEP),
    SixDiceRules("zilch", _zilch, least_bank=300, penalty=500),
)
RULES = {rules.name: rules for rules in _SETS}
RULE_NAMES = tuple(rules.name for rules in _SETS)  # MicroPython's dicts keep no order
