"""Keep other web sites from using the server, and the page from using other sites."""

from flask import Flask, Response, abort, request

from puzzlebook.sources import MOST_FILE_BYTES

LOOPBACK = "127.0.0.1"
MOST_UPLOAD_BYTES = MOST_FILE_BYTES  # for all the files together
MOST_REQUEST_BYTES = MOST_UPLOAD_BYTES + 2**20
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
        "img-src 'self' blob:; connect-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def guard(app: Flask) -> None:
    # Another site can point its own name at loopback, but cannot make the browser send ours.
    app.config["TRUSTED_HOSTS"] = [LOOPBACK, "localhost"]
    app.config["MAX_CONTENT_LENGTH"] = MOST_REQUEST_BYTES
    app.before_request(_refuse_foreign_origin)
    app.after_request(_with_headers)


def _refuse_foreign_origin() -> None:
    if request.origin not in (None, f"http://{request.host}"):
        abort(403, "Only the preview's own page may call it.")


def _with_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response
