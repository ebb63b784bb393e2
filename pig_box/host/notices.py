"""The faults in what is stored, in words. Commands, reports and the doctor all say them so."""

_TEXTS = {
    "settings_damaged": "{} is damaged, so the last game's settings or the defaults stand in",
    "people_damaged": "{} is damaged, so some renames, merges or sober marks may be forgotten",
    "people_missing": "{} is missing, so renames, merges and sober marks are forgotten",
    "people_unreadable": "{} cannot be read. Until it can, renames and merges are not known",
    "people_encoding": "{} was saved in another encoding: save it as UTF-8. Until then it is not used",
    "table_lost": "{} is damaged or missing. Check who plays next, and whether an evening or a season begins",
    "results_damaged": "{} is damaged. Only their journals tell of its games, without corrections",
    "results_missing": "{} is missing. Only their journals tell of its games, without corrections",
    "results_behind": "{} is behind its games' journals, so later corrections may be forgotten",
    "results_folded": "the storage is full, so the games in {} now count only as totals",
    "game_unreadable": "{} cannot be read, and is left as it is",
    "game_missing": "{} is missing or empty, so an earlier game is on the table",
    "game_newer": "{} is of a newer format, and is left as it is; upgrade pig-box to open it",
    "game_damaged": "{} is damaged, so its game stands at its last good move",
}


def worded(notice: tuple[str, str]) -> str:
    text, file = notice
    return _TEXTS[text].format(file)
