import pytest
from typer.testing import CliRunner

from puzzlebook.cli.commands import app

pytest.register_assert_rewrite("tests.printed", "tests.reading")


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs the command in an empty folder."""
    monkeypatch.chdir(tmp_path)
    return lambda *words: CliRunner().invoke(
        app, [str(word) for word in words], catch_exceptions=False
    )
