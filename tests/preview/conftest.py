import json
import re
import subprocess
import sys
from contextlib import contextmanager
from io import BytesIO

import pytest
from PIL import Image, ImageDraw
from typer.testing import CliRunner

from puzzlebook.cli.commands import app
from puzzlebook.preview.app import create_app


@pytest.fixture
def post():
    """Call the server as the page does."""

    def post(address, settings=None, uploads=None, book=None, **options):
        files = [(BytesIO(data), name) for name, data in (uploads or {}).items()]
        form = {"settings": json.dumps(settings or {}), "files": files}
        return create_app(book).test_client().post(address, data=form, **options)

    return post


@pytest.fixture
def command(tmp_path):
    """Run the command line, and return the bytes of the file that it writes."""

    def command(*arguments):
        output = tmp_path / "command.pdf"
        result = CliRunner().invoke(app, [*map(str, arguments), "-o", str(output)])
        assert result.exit_code == 0, result.output
        return output.read_bytes()

    return command


@pytest.fixture(scope="session")
def silhouette():
    picture, data = Image.new("L", (120, 120), "white"), BytesIO()
    ImageDraw.Draw(picture).polygon([(60, 5), (115, 115), (5, 115)], "black")
    picture.save(data, "PNG")
    return data.getvalue()


@pytest.fixture(scope="session")
def running_preview():
    """Start the real command on a free port, and give its process and its address."""

    @contextmanager
    def running_preview():
        words = [sys.executable, "-m", "puzzlebook", "preview", "--port", "0", "--no-browser"]
        with subprocess.Popen(words, stderr=subprocess.PIPE, text=True) as process:
            try:
                yield process, re.search(r"http://\S+", process.stderr.readline())[0]
            finally:
                process.kill()

    return running_preview
