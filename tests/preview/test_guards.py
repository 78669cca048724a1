from io import BytesIO

import pytest

from puzzlebook.preview import guards
from puzzlebook.preview.app import create_app


def blamed(reply):
    assert reply.status_code == 422
    return [problem["setting"] for problem in reply.json["problems"]]


@pytest.mark.parametrize("address", ["/", "/api/form", "/thumbnails/grid/hex.svg"])
@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("127.0.0.1:8627", 200),
        ("localhost:8627", 200),
        ("other.example:8627", 400),
        ("localhost.other.example", 400),
    ],
)
def test_only_loopback_names_are_answered(address, host, status):
    assert create_app().test_client().get(address, headers={"Host": host}).status_code == status


@pytest.mark.parametrize(
    ("origin", "status"),
    [
        ("http://localhost", 200),
        ("http://localhost:81", 403),
        ("https://other.example", 403),
        ("null", 403),
    ],
)
def test_only_its_own_page_may_call(post, origin, status):
    assert post("/api/pages", headers={"Origin": origin}).status_code == status


@pytest.mark.parametrize("name", ["roster", "shape", "font", "cover_image", "template"])
def test_a_file_on_disk_cannot_be_read(post, tmp_path, name):
    (file := tmp_path / "private.toml").write_text('title = "Ana"')
    reply = post("/api/pages", {name: str(file)})
    assert blamed(reply) == [name]
    assert "was uploaded" in reply.text


def test_an_uploaded_template_cannot_name_a_file_on_disk(post, tmp_path):
    (file := tmp_path / "class.txt").write_text("Ana\nBruno")
    uploads = {"own.toml": f"roster = '{file}'".encode()}
    assert blamed(post("/api/pages", {"template": "own.toml"}, uploads)) == ["roster"]


@pytest.mark.parametrize("name", ["output", "Output", "manifest", "uploads", "section"])
def test_a_request_sets_only_what_the_form_offers(post, tmp_path, name):
    reply = post("/api/download/book", {name: str(tmp_path / "written")})
    assert blamed(reply) == [name]
    assert "the preview has no such setting" in reply.text


@pytest.mark.parametrize("value", [None, {"a": None}, [["a"]]])
def test_values_are_what_could_be_typed(post, value):
    assert blamed(post("/api/download/book-file", {"labels": value})) == ["labels"]


@pytest.mark.parametrize("settings", ["{", "[]"])
def test_settings_must_be_an_object(settings):
    reply = create_app().test_client().post("/api/pages", data={"settings": settings})
    assert reply.status_code == 400


def test_uploads_are_limited(post, monkeypatch):
    monkeypatch.setattr(guards, "MOST_REQUEST_BYTES", 1000)
    assert post("/api/pages", uploads={"a.txt": bytes(100)}).status_code == 200
    assert post("/api/pages", uploads={"a.txt": bytes(1000)}).status_code == 413


def test_uploads_are_not_kept():
    client, form = create_app().test_client(), {"settings": '{"roster": "names.txt"}'}
    upload = {"files": (BytesIO(b"Ana\nBruno"), "names.txt")}
    assert client.post("/api/pages", data=form | upload).json["book"]["mazes"] == 2
    assert blamed(client.post("/api/pages", data=form)) == ["roster"]


@pytest.mark.parametrize(
    "address", ["/app.py", "/..%2Fbuild.py", "/fonts/Nunito-OFL.txt", "/thumbnails/shape/a.png.svg"]
)
def test_only_the_pages_own_files_are_served(address):
    assert create_app().test_client().get(address).status_code == 404


def test_the_page_may_load_nothing_from_elsewhere():
    policy = create_app().test_client().get("/").headers["Content-Security-Policy"]
    sources = {source for rule in policy.split(";") for source in rule.split()[1:]}
    assert "default-src 'none'" in policy
    assert sources == {"'none'", "'self'", "blob:"}
