"""How a small storage makes room. It gives up journals first, and results only when it must."""

from ..store.files import RESULTS_IN_A_FILE, first_result_in, journal_name, number_of, results_name
from ..store.formats import JOURNAL, is_known
from ..store.lines import without_mark
from .ledger import numbers_in_file
from .notices import notify

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..store.port import Storage
    from .reader import Reader
    from .saving import Saving

MOST_RESULTS = 2000  # past so many, a storage that needs room folds the oldest
_LONGEST_NAME = 99
_OPENING_BYTES = 32


class Room:
    def __init__(self, storage: "Storage", reader: "Reader", saving: "Saving") -> None:
        self._storage = storage
        self._reader = reader
        self._saving = saving

    def make(self, writing: str) -> bool:
        """Gives up the oldest journal or file of results, and says whether there was one.

        `writing` names the file whose write has run out of room. Between presses it is "".
        """
        if not self._reader.match:
            return False
        try:
            journal, oldest, files = self._oldest(writing)
            has_too_many = files > MOST_RESULTS // RESULTS_IN_A_FILE + 1
            may_fold = not writing and oldest >= 0
            if may_fold and (not journal or (has_too_many and journal >= oldest + RESULTS_IN_A_FILE)):
                self._fold(oldest)
            elif journal and not self._reader.people.locked:
                self._remove(journal, writing)
            else:
                return False
            self._storage.sync_directory()
        except OSError:
            return False  # a write that lacks room will say so
        return True

    def _oldest(self, writing: str) -> tuple[int, int, int]:
        """The oldest journal that may go or 0, the oldest results that may be folded or -1, and their files.

        The game on the table stays, and so does the one before it, which `*` may reopen.
        """
        match = self._reader.match
        assert match
        kept, journal = match.after or match.number, 0
        while True:
            above, journal, oldest, files = journal, kept, kept - RESULTS_IN_A_FILE + 1, 0
            journal_below = results_below = (_LONGEST_NAME, "")
            for name in self._storage.names():  # it keeps no list, to spare the heap
                # To parse a name takes a Pico a millisecond, so only one that may be lower is parsed.
                if name.startswith("results-") and name.endswith(".txt"):
                    files += 1
                    if (len(name), name) < results_below and 0 <= first_result_in(name) < oldest:
                        oldest, results_below = first_result_in(name), (len(name), name)
                elif (len(name), name) < journal_below and above < number_of(name) < journal:
                    journal, journal_below = number_of(name), (len(name), name)
            oldest = oldest if oldest + RESULTS_IN_A_FILE <= kept else -1
            if journal == kept:
                return 0, oldest, files
            start = self._storage.read(journal_name(journal), 0, _OPENING_BYTES)
            if journal_name(journal) != writing and (not start or is_known(JOURNAL, without_mark(start))):
                return journal, oldest, files

    def _remove(self, number: int, writing: str) -> None:
        """Its result lasts first, unless there is no room even for that. Then it is written next."""
        reader = self._reader
        has_lasted = reader.sequence.is_filed(number) and not reader.ledger.unsaved_names()
        if not (has_lasted and number in (reader.ledger.entries(number) or ())):
            for later in range(number, min(number + 3, reader.sequence.newest + 1)):
                # An old game knows what it begins only from the journal before it.
                result = reader.archive.result(later)
                if later in reader.sequence.unreadable:
                    raise OSError("a journal may come back")
                reader.archive.store(later, result)
            if not writing and not self._saving.flush():
                raise OSError(self._saving.saver.error)
        if self._storage.size(journal_name(number)) is not None:
            self._storage.remove(journal_name(number))

    def _fold(self, first: int) -> None:
        reader, name = self._reader, results_name(first)
        totals, last = reader.archive.totals(), first + RESULTS_IN_A_FILE - 1
        if totals is not reader.archive.totals_file or reader.archive.owes_old_totals():
            raise OSError("the totals are not ready")
        if totals.folded < last:
            results = [reader.archive.result(number) for number in numbers_in_file(first)]
            totals.fold([result for result in results if result], last, reader.people)
            reader.archive.revision += 1
            notify(reader.notices, "results_folded", name)
        if not self._saving.flush():
            raise OSError(self._saving.saver.error)
        self._storage.remove(name)
        reader.ledger.forget(name)
