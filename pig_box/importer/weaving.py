"""Where the other box's new games stand among this box's. The games that are here keep their order."""

from collections import defaultdict
from itertools import count, groupby, pairwise, takewhile

from pig_box.importer.calendar import Evening, GameStub


class Weaving:
    """`duplicates` has this box's game for each of theirs that is here. Their others in `new` get a place.

    Afterwards `evenings` are this box's, and `hosts` has the evening of each new game.
    """

    def __init__(
        self,
        ours: list[Evening],
        theirs: list[Evening],
        duplicates: dict[GameStub, GameStub],
        new: set[GameStub],
    ):
        self._duplicates, self._new = duplicates, new
        self.hosts = {game: evening for evening in ours for game in evening.games}
        self._placed: dict[Evening, Evening] = {}  # this box's evening for each of theirs
        for evening in theirs:
            self._join_duplicates(evening)
        seasons = [list(evenings) for _, evenings in groupby(theirs, lambda evening: evening.season)]
        begun = self._begin_their_seasons(ours, seasons)
        self._seasons: dict[float, list[Evening]] = defaultdict(list)
        self._by_date: dict[tuple[float, str | None], Evening] = {}
        self._spans: dict[float, tuple[str, str]] = {}  # the first and last date of each season that has one
        for evening in ours:
            self._seasons[evening.season].append(evening)
            if date := evening.date:
                self._by_date[evening.season, date] = evening
                first, last = self._spans.get(evening.season, (date, date))
                self._spans[evening.season] = min(first, date), max(last, date)
        self._current = ours[-1].season if ours else 0
        self._latest_date = max((last for _, last in self._spans.values()), default="")
        self._place_all(theirs, self._choose_seasons(seasons) | begun)
        self.evenings = [evening for season in sorted(self._seasons) for evening in self._seasons[season]]

    def _join_duplicates(self, evening: Evening) -> None:
        """A new game goes before the next game that both boxes have, or else at the end of the evening."""
        waiting: list[GameStub] = []
        for game in evening.games:
            if game in self._new:
                waiting.append(game)
            elif duplicate := self._duplicates.get(game):
                host = self._placed[evening] = self.hosts[duplicate]
                if waiting:
                    self._add(waiting, host, host.games.index(duplicate))
                    waiting = []
        if waiting and evening in self._placed:
            self._add(waiting, self._placed[evening])

    def _add(self, games: list[GameStub], host: Evening, at: int | None = None) -> None:
        at = len(host.games) if at is None else at
        host.games[at:at] = games
        self.hosts.update(dict.fromkeys(games, host))

    def _begin_their_seasons(self, ours: list[Evening], theirs: list[list[Evening]]) -> dict[Evening, float]:
        """Those that only they have begun, since one that both boxes share and that still runs here.

        This box's later evenings pass into them. Gives the season of each of their evenings in them.
        """
        news = list(takewhile(lambda season: season[0].games[0] in self._new, reversed(theirs)))[::-1]
        hosts_before = {
            self._placed.get(each) for season in theirs[: len(theirs) - len(news)] for each in season
        }
        since = list(takewhile(lambda evening: evening not in hosts_before, reversed(ours)))[::-1]
        if len(since) == len(ours) or ours[-len(since) - 1].season != ours[-1].season:
            return {}
        chosen: dict[Evening, float] = {}
        for number, season in zip(count(ours[-1].season + 1), news):
            hosts = {self._placed.get(evening) for evening in season}
            first = next((evening.date for evening in season if evening.date), None)
            while since and not (since[0] in hosts or (first and (since[0].date or "") > first)):
                del since[0]
            for evening in since:
                evening.season = number
            chosen |= dict.fromkeys(season, number)
        return chosen

    def _choose_seasons(self, seasons: list[list[Evening]]) -> dict[Evening, float]:
        """Below 0 is a season before this box's first, and above its current one is one after that."""
        chosen: dict[Evening, float] = {}
        lined_up, next_date = self._current, None
        for season in reversed(seasons):
            chosen |= self._by_shared_games(season, is_running=season is seasons[-1])
            for evening in reversed(season):
                if evening not in chosen:
                    chosen[evening] = self._by_dates(evening, lined_up, evening.date == next_date)
                lined_up = chosen[evening]
            lined_up, next_date = lined_up - 1, season[0].date
        self._keep_apart(seasons, chosen)
        return chosen

    def _keep_apart(self, seasons: list[list[Evening]], chosen: dict[Evening, float]) -> None:
        """Two seasons of the other box stay two, and in their order."""
        for at, (before, season) in enumerate(pairwise(seasons), 1):
            if any(evening in self._placed for evening in season):
                continue
            shared = [chosen[each] for later in seasons[at:] for each in later if each in self._placed]
            if shared:
                previous, next_shared = chosen[before[-1]], min(shared)
                for evening in season:
                    if previous < next_shared and not previous < chosen[evening] < next_shared:
                        chosen[evening] = previous + 1 / len(seasons)  # a new one, between two of ours
            elif self._may_begin(season):
                for evening in season:
                    chosen[evening] = max(chosen[evening], chosen[before[0]] + 1)

    def _may_begin(self, season: list[Evening]) -> bool:
        """Not if this box has played on in its own season since."""
        return (season[0].date or self._latest_date) >= self._latest_date

    def _by_shared_games(self, season: list[Evening], is_running: bool) -> dict[Evening, float]:
        """Seasons that share a game are one. If this box has parted it, dates and neighbours decide.

        So they do if it still runs there, and this box has begun another since.
        """
        shared = [self._placed[evening].season for evening in season if evening in self._placed]
        if not shared:
            return {}
        chosen, lowest, beside, still_shared = {}, min(shared), shared[0], len(shared)
        for evening in season:
            if evening in self._placed:
                beside, still_shared = self._placed[evening].season, still_shared - 1
            else:
                highest = self._current if is_running and not still_shared else max(shared)
                beside = min(max(self._by_dates(evening, beside, False), lowest), highest)
            chosen[evening] = beside
        return chosen

    def _by_dates(self, evening: Evening, otherwise: float, ends_a_season: bool) -> float:
        """The season nearest to `otherwise` that may have been running on the evening's date."""
        date = evening.date
        if date is None or not self._spans:
            return otherwise
        begun = [season for season, (first, _) in self._spans.items() if first <= date]
        if not begun:
            return min(otherwise, min(self._spans))
        later = [season for season in self._spans if season > begun[-1]]
        highest = later[0] - 1 if later else self._current
        # On the day of a change of season, on either box, an evening may be on either side of it.
        lowest = min((season for season in begun if (season, date) in self._by_date), default=begun[-1])
        if ends_a_season and self._spans[lowest][0] == date:
            return min(otherwise, highest)
        return min(max(otherwise, lowest), highest)

    def _place_all(self, theirs: list[Evening], seasons: dict[Evening, float]) -> None:
        """The dated ones first, as the others go by their neighbours."""
        for dated in (True, False):
            before = None
            for at, evening in enumerate(theirs):
                games = [game for game in evening.games if game in self._new]
                if games and evening not in self._placed and bool(evening.date) == dated:
                    host = self._by_date.get((seasons[evening], evening.date))
                    if host is None:
                        host = Evening([], seasons[evening])
                        place = self._place_of(evening.date, host.season, before, theirs, at)
                        self._seasons[host.season].insert(place, host)
                    self._add(games, host)
                    self._placed[evening] = host
                before = self._placed.get(evening, before)

    def _place_of(
        self, date: str | None, season: float, before: Evening | None, theirs: list[Evening], at: int
    ) -> int:
        evenings = self._seasons[season]
        beside = evenings.index(before) + 1 if before and before.season == season else 0
        if date is None:
            following = (self._placed[later] for later in theirs[at + 1 :] if later in self._placed)
            after = None if beside else next(following, None)
            return beside or (evenings.index(after) if after and after.season == season else len(evenings))
        place = len(evenings)  # of the first that is later: those with no date stay with the one before them
        for index in reversed(range(len(evenings))):
            other = evenings[index].date
            if other and other <= date:
                return max(place, beside) if before and not before.date else place
            if other:
                place = index
        return beside if before and not before.date else 0
