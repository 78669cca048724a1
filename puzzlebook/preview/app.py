"""The addresses that the page calls. `docs/preview.md` describes them."""

import json
from collections.abc import Iterable
from importlib.resources import files
from io import BytesIO
from pathlib import Path
from threading import Lock
from typing import Any

from flask import Flask, Response, abort, request, send_file
from werkzeug.exceptions import HTTPException

from puzzlebook.errors import Problem, RequestError
from puzzlebook.preview.downloads import DOWNLOADS
from puzzlebook.preview.draft import Draft
from puzzlebook.preview.form import description, shown_values
from puzzlebook.preview.guards import guard
from puzzlebook.preview.thumbnails import PICKERS, thumbnail
from puzzlebook.preview.viewer import View, Viewer
from puzzlebook.sources import BUNDLED

Json = dict[str, Any]
# Stated here because Python's guess comes from the Windows registry, which is often wrong.
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}


def create_app(book: Path | None = None) -> Flask:
    app = Flask(__name__, static_folder=None)
    guard(app)
    assets = {f.name: f for f in files(__package__).iterdir() if Path(f.name).suffix in _TYPES}
    viewer = Viewer()
    drawing = Lock()  # the workshop and the fonts are not made for two threads at once

    @app.get("/")
    @app.get("/<name>")
    def asset(name: str = "index.html") -> Response:
        if name not in assets:
            abort(404)
        return Response(assets[name].read_bytes(), mimetype=_TYPES[Path(name).suffix])

    @app.get("/fonts/Nunito-<any(Medium, ExtraBold):weight>.ttf")
    def font(weight: str) -> Response:
        file = BUNDLED / "fonts" / f"Nunito-{weight}.ttf"
        return Response(file.read_bytes(), mimetype="font/ttf")

    @app.get("/thumbnails/<setting>/<choice>.svg")
    def picture(setting: str, choice: str) -> Response:
        if choice not in PICKERS.get(setting, ()):
            abort(404)
        with drawing:
            return Response(thumbnail(setting, choice), mimetype="image/svg+xml")

    @app.get("/api/form")
    def form() -> Json:
        return description(book)

    @app.post("/api/pages")
    def pages() -> Json:
        draft, view = _draft(book), _view()
        with drawing:
            shown, problems = viewer.show(draft.spec, view)
        return shown | _explained(problems) | {"values": shown_values(draft)}

    @app.post("/api/download/<what>")
    def download(what: str) -> Response:
        if what not in DOWNLOADS:
            abort(404)
        draft = _draft(book)
        with drawing:
            file = DOWNLOADS[what](draft)
        return send_file(BytesIO(file.data), as_attachment=True, download_name=file.name)

    @app.errorhandler(RequestError)
    def refused(error: RequestError) -> tuple[Json, int]:
        return _explained(error.problems), 422

    @app.errorhandler(HTTPException)
    def failed(error: HTTPException) -> tuple[Json, int]:
        return {"problems": [{"setting": "", "message": error.description}]}, error.code or 500

    return app


def _draft(book: Path | None) -> Draft:
    try:
        changes = json.loads(request.form.get("settings", "{}"))
    except (ValueError, RecursionError):
        changes = None
    if not isinstance(changes, dict):
        abort(400, "The settings must be a JSON object.")
    uploads = {file.filename or "": file.read() for file in request.files.getlist("files")}
    return Draft(book, changes, uploads)


def _view() -> View:
    asked = request.args
    return View(
        part=asked.get("part", "book"),
        page=asked.get("page", type=int),
        kind=asked.get("kind", ""),
        is_solved=asked.get("solved") == "true",
        has_room_for_two=asked.get("spread") == "true",
    )


def _explained(problems: Iterable[Problem]) -> Json:
    return {"problems": [{"setting": p.setting, "message": str(p)} for p in problems]}
