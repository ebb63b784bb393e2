"""The scoreboard under a path of a real nginx, which is given no more than that path."""

import socket
import subprocess
from urllib.parse import urljoin

import pytest

from tests.pi.rig import eventually
from tests.scoreboard.rig import KEYS, Page, Scoreboard, key_file

pytestmark = pytest.mark.system

CONFIG = """
daemon off; master_process off; pid pid; events {{}}
http {{
  access_log off;
  client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t; uwsgi_temp_path t; scgi_temp_path t;
  server {{ listen 127.0.0.1:{port}; location /pig/ {{ proxy_pass {scoreboard}; {settings} }} }}
}}
"""


# Neither adds a header, and the second asks just as a browser does.
@pytest.fixture(params=["", 'proxy_http_version 1.1; proxy_set_header Connection "";'], ids=["1.0", "1.1"])
def proxy(program, scoreboard, tmp_path, request):
    proxy = Scoreboard(None)
    with socket.create_server(("127.0.0.1", 0)) as free:
        proxy.port = free.getsockname()[1]
    scoreboard.start(*key_file(tmp_path))
    config = CONFIG.format(port=proxy.port, scoreboard=scoreboard.url, settings=request.param)
    (tmp_path / "nginx.conf").write_text(config)
    with subprocess.Popen([program("nginx"), "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
        try:
            eventually((tmp_path / "pid").exists)
            yield proxy
        finally:
            nginx.terminate()


def test_it_asks_for_the_key_its_links_stay_under_the_path_and_moves_are_not_held_back(table, proxy):
    table.set(names=["Ada", "Bára"], target=10).press("2 roll 6 6 bank", "roll")
    assert proxy.ask("GET", "/pig/status.json").status == 401
    cookie = proxy.ask("GET", f"/pig/?key={KEYS.table}").getheader("Set-Cookie").partition(";")[0]
    for path in "/pig/", "/pig/evening/1", "/pig/games/1":
        for link in Page(proxy.ask("GET", path, Cookie=cookie).read().decode()).links:
            assert proxy.ask("HEAD", urljoin(path, link), Cookie=cookie).status == 200, link

    events = (line for line in proxy.ask("GET", "/pig/events", Cookie=cookie) if line.startswith(b"data: "))
    next(events)
    table.press("5")
    assert any(b"Banking makes 5" in event for event in events)
