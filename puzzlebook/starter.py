"""The book file that `init` writes."""

import json
from datetime import date
from pathlib import Path
from string import Template

from puzzlebook.errors import RequestError
from puzzlebook.output.files import check_targets, write_all
from puzzlebook.sources import BUNDLED
from puzzlebook.spec import values
from puzzlebook.spec.settings import SETTINGS
from puzzlebook.spec.spec import Spec


def write_starter(template: str, path: Path) -> None:
    name = values.checked("template", values.choice, template, SETTINGS["template"].kind.choices)
    if path.exists() or path.is_symlink():
        raise RequestError("output", f"'{path}' already exists", "Choose another name with -o.")
    check_targets({"book file": path}, ())
    spec = Spec(template=name)
    text = Template(BUNDLED.joinpath("starter.txt").read_text("utf-8")).substitute(
        template=name,
        seed=spec.seed,
        year=date.today().year,
        count=spec.count or 10,
        difficulty="..".join(dict.fromkeys(spec.difficulty)),
        printer="kdp" if spec.facing else "home",
        output=json.dumps(f"{path.stem}.pdf", ensure_ascii=False),
    )
    write_all([(path, text.encode())])
