import signal
import socket
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from puzzlebook import RequestError
from puzzlebook.preview import serve, server


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener.getsockname()[1]


def test_a_port_that_cannot_be_had_is_explained(busy_port):
    with pytest.raises(RequestError, match=f"port: cannot listen on {busy_port}"):
        serve(None, busy_port, False, print)
    with pytest.raises(RequestError, match="port: 70000 is out of range"):
        serve(None, 70000, False, print)


def test_the_usual_port_is_taken_only_when_free(monkeypatch):
    with server.listening_socket(0) as first:
        usual = first.getsockname()[1]
        monkeypatch.setattr(server, "USUAL_PORT", usual)
        with server.listening_socket(None) as second:
            assert second.getsockname()[1] != usual
    with server.listening_socket(None) as third:
        assert third.getsockname() == ("127.0.0.1", usual)


def test_a_wrong_book_file_is_refused_at_once(tmp_path, busy_port):
    (book := tmp_path / "book.toml").write_text("count = 0")
    with pytest.raises(RequestError, match="count: 0 is out of range"):
        serve(str(book), busy_port, False, print)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_it_serves_until_ctrl_c_and_ends_quietly(running_preview):
    with running_preview() as (process, url):
        connection = HTTPConnection(urlsplit(url).netloc)
        connection.request("GET", "/")
        assert b"<title>Puzzlebook" in connection.getresponse().read()
        connection.close()
        process.send_signal(signal.SIGINT)
        assert (process.wait(20), process.stderr.read()) == (0, "")
