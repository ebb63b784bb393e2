"""The settings. Each is one entry in OFFERED, from which the menu, `set` and the stored form follow."""

from ..game.moves import CHUG, SIP
from ..game.position import ENDINGS
from ..game.rules import RULE_NAMES, RULES
from ..store import files, formats
from ..store.lines import read_small, seal, whole_number
from .seats import STRENGTHS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..store.port import Storage

PERSON = "person"
BOT_CHOICES = (PERSON,) + STRENGTHS

# A setting's kind says how the menu and `pig-box set` ask for a value. The last three belong to a line-up.
CHOICE = "choice"
NUMBER = "number"
NAMES = "names"
SOBER = "sober"
BOTS = "bots"


class Setting:
    """`choices` has the default first. For a NUMBER it is the default, the lowest and the highest.

    `at_once` ones reach a game in play. The others make its rules, and reach it only before its first throw.
    """

    def __init__(self, name: str, kind: str, choices: "tuple[Any, ...]", at_once: bool, help: str) -> None:
        self.name = name
        self.kind = kind
        self.choices = choices
        self.at_once = at_once
        self.help = help


_PIG = RULES[RULE_NAMES[0]]
# In the order of the menu, whose digits are a promise: add a new one at the end.
OFFERED = (
    Setting("rules", CHOICE, RULE_NAMES, False, "what is thrown, and what it scores"),
    Setting("target", NUMBER, _PIG.targets, False, "the score to reach; six dice have a target of their own"),
    Setting("drinks", CHOICE, ("off", "sip", "chug"), True, "what the losers drink"),
    Setting("names", NAMES, ("",), True, "by seat; it does not set the number of players"),
    Setting("sober", SOBER, (), True, "by name or seat; sober= clears it"),
    Setting("language", CHOICE, ("en", "cs"), True, "of the box's screens"),
    Setting("coach", CHOICE, ("ask", "always", "off"), True, "when the odds are shown"),
    Setting("dice", CHOICE, ("real", "box", "totals"), True, "who throws, and what is typed"),
    Setting("bots", BOTS, BOT_CHOICES, True, "seats that the box plays: simple, sly or perfect"),
    Setting("sound", CHOICE, ("on", "off"), True, "it needs a piezo"),
    Setting("ending", CHOICE, ENDINGS, False, "who still plays once the target is reached"),
    Setting("brightness", CHOICE, ("high", "medium", "low"), True, "of the panel"),
    Setting("opening", NUMBER, (0, 0, 1000), False, "with six dice, the least for a player's first bank"),
)
BY_NAME = {setting.name: setting for setting in OFFERED}
CHOICES = {setting.name: setting.choices for setting in OFFERED if setting.kind == CHOICE}
OF_THE_RULES = tuple(setting.name for setting in OFFERED if not setting.at_once)
WIN_DRINKS = {"off": None, "sip": SIP, "chug": CHUG}


def _target_name(rules: str) -> str:
    """Each family of rule sets has a target, stored under this name."""
    family = RULES[rules].family
    return "target" if family == _PIG.family else "target " + family


_SPANS = {_target_name(rules): RULES[rules].targets for rules in RULE_NAMES}
_SPANS["opening"] = BY_NAME["opening"].choices
_DEFAULTS = {name: choices[0] for name, choices in list(CHOICES.items()) + list(_SPANS.items())}


class Settings:
    """A value, with an attribute for each CHOICE and NUMBER. `target` is that of the rules in force."""

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any: ...

    def __init__(self, stored: "dict[str, Any]") -> None:
        """Raises one of BAD_VALUE. A missing setting has its default, and an unknown one is no damage."""
        self.stored = _DEFAULTS.copy()
        for name, value in stored.items():
            if name in _SPANS:
                self.stored[name] = whole_number(value, _SPANS[name][1], _SPANS[name][2])
            elif name in CHOICES:
                self.stored[name] = CHOICES[name][CHOICES[name].index(value)]
        for name in CHOICES:
            setattr(self, name, self.stored[name])
        self.target: int = self.stored[_target_name(self.rules)]
        self.opening: int = self.stored["opening"]

    def span(self, name: str) -> tuple[int, int]:
        """The lowest and the highest value of a NUMBER."""
        return _SPANS[_target_name(self.rules) if name == "target" else name][1:]

    def changed(self, values: "dict[str, Any]") -> "Settings":
        """A target is for the rules that then hold. Raises one of BAD_VALUE."""
        stored = self.stored.copy()
        for name, value in values.items():
            name = _target_name(values.get("rules", self.rules)) if name == "target" else name
            if name not in stored:
                raise ValueError(name)
            stored[name] = value
        return Settings(stored)

    def differences(self, before: "Settings | None" = None) -> "dict[str, Any]":
        """The stored values that differ from earlier ones, or else from the defaults."""
        others = before.stored if before else _DEFAULTS
        return {name: value for name, value in self.stored.items() if others[name] != value}

    def game_rules(self) -> tuple[str, int, str, int]:
        """The rule set, the target, the ending and the opening of a game that began now."""
        return self.rules, self.target, self.ending, self.opening * (RULES[self.rules].family != _PIG.family)


def settings_content(settings: Settings) -> bytes:
    return seal(formats.opening_entry(formats.SETTINGS, settings.stored).encode(), 0)[0]


def read_settings(storage: "Storage") -> "tuple[dict[str, Any], int, bytes]":
    """The file's values, its version and its content. Raises OSError or Unreadable."""
    content = read_small(storage, files.SETTINGS)
    values, _, version = formats.read_opening(formats.SETTINGS, content)
    return values, version, content
