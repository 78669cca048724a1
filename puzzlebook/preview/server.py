"""Run the page on loopback until Ctrl-C."""

import logging
import os
import socket
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Thread

from waitress.server import create_server

from puzzlebook.errors import RequestError
from puzzlebook.preview.app import create_app
from puzzlebook.preview.guards import LOOPBACK, MOST_REQUEST_BYTES
from puzzlebook.spec.spec import Spec

# A browser stores settings for each port apart, so the same one is used whenever it is free.
USUAL_PORT = 8627
THREADS = 8  # more than a browser's connections, so that no file waits behind a drawing


def serve(
    book: str | None, port: int | None, open_browser: bool, say: Callable[[str], None]
) -> None:
    Spec(book)  # a wrong book file is reported in the terminal, before any page opens
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    with listening_socket(port) as listener, suppress(KeyboardInterrupt):
        server = create_server(
            create_app(Path(book).absolute() if book else None),
            sockets=[listener],
            threads=THREADS,
            max_request_body_size=MOST_REQUEST_BYTES,
        )
        url = f"http://{LOOPBACK}:{listener.getsockname()[1]}/"
        say(f"The preview is at {url} (Ctrl-C stops it).")
        if open_browser:
            # Some browsers do not return until they are closed.
            Thread(target=webbrowser.open, args=[url], daemon=True).start()
        server.run()


def listening_socket(port: int | None) -> socket.socket:
    if port is None:
        with suppress(OSError):
            return socket.create_server((LOOPBACK, USUAL_PORT))
        port = 0
    remedy = "Choose another, or leave out --port to get a free one."
    if not 0 <= port <= 65535:
        raise RequestError("port", f"{port} is out of range", remedy)
    try:
        return socket.create_server((LOOPBACK, port))
    except OSError as error:
        cause = f"cannot listen on {port} ({os.strerror(error.errno or 0)})"
        raise RequestError("port", cause, remedy) from None
