"""A scoreboard to test, and a reader of its pages."""

from html.parser import HTMLParser

from pig_box.scoreboard.access import Access, access_text
from pig_box.scoreboard.auth import cookie_secret
from tests.sim.process import Process

AWKWARD_NAME = '<b>&"'
KEYS = Access("48151623", "k7m2q9xw4hd3pa6e")
KEEPERS_COOKIE = f"pig-box={cookie_secret(KEYS, KEYS.keeper)}"
ON_A_NETWORK = ("--host", "0.0.0.0")


def key_file(folder, access=KEYS):
    """The arguments that give a scoreboard these keys."""
    (folder / "keys.json").write_text(access_text(access))
    return "--keys", folder / "keys.json"


class Scoreboard(Process):
    subcommand, cookie = "scoreboard", ""

    def start(self, *arguments, **options):
        """A test that brings keys of its own asks as a stranger, and any other as the keeper."""
        if "--keys" not in arguments:
            arguments, self.cookie = (*arguments, *key_file(self.data.parent)), KEEPERS_COOKIE
        return super().start(*arguments, **options)

    def ask(self, method, path, **headers):
        return super().ask(method, path, **{"Cookie": self.cookie, **headers})

    def get(self, path):
        with self.ask("GET", path) as response:
            assert response.status == 200, path
            return response.read()

    def page(self, path):
        return Page(self.get(path).decode())


class Page(HTMLParser):
    """`text` is what a reader sees, with each die as [5]."""

    def __init__(self, html):
        super().__init__()
        self.names, self.links, self._parts, self._tag = [], [], [], ""
        self.feed(html)
        self.text = " ".join("".join(self._parts).split())

    def handle_starttag(self, tag, attributes):
        self._tag, attributes = tag, dict(attributes)
        self.links += [attributes[name] for name in ("href", "src") if name in attributes]
        if attributes.get("class", "").startswith("die "):
            self._parts.append(f" [{attributes['aria-label']}] ")

    def handle_endtag(self, tag):
        self._tag = ""
        self._parts.append(" " if tag in ("td", "th") else "")

    def handle_data(self, data):
        self._parts.append(data)
        if self._tag == "bdi":
            self.names.append(data)
