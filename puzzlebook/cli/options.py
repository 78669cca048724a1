"""The spec's settings as command-line options."""

from functools import cached_property
from inspect import Parameter, Signature
from typing import Any

import typer
from typer.core import TyperCommand

from puzzlebook.spec.settings import SETTINGS, Setting

_SHORT = {"output": ["-o"], "count": ["-n"]}
_TYPES = {"switch": bool | None, "table": list[str] | None}


def _parameter(name: str, setting: Setting) -> Parameter:
    flag = name.replace("_", "-")
    is_shown = setting.kind.form != "switch" and bool(setting.default)
    option = typer.Option(
        None,  # so that what is not typed leaves the template and the book file alone
        *_SHORT.get(name, []),
        f"--{flag}/--no-{flag}" if setting.kind.form == "switch" else f"--{flag}",
        metavar=setting.kind.hint or None,
        help=setting.help + f" Default: {setting.default}." * is_shown,
        show_default=False,
        rich_help_panel=setting.topic,
    )
    annotation = _TYPES.get(setting.kind.form, str | None)
    return Parameter(name, Parameter.KEYWORD_ONLY, default=option, annotation=annotation)


class WithSettings(TyperCommand):
    """A command that also takes the settings, and finds those given in `context.obj`.

    Their options are only made for the command that runs.
    """

    without: tuple[str, ...] = ()

    @cached_property
    def _options(self) -> list[Any]:
        # Typer reads options from a function's signature, so it is given one.
        def holder() -> None: ...

        parameters = [_parameter(*item) for item in SETTINGS.items() if item[0] not in self.without]
        vars(holder)["__signature__"] = Signature(parameters)
        app = typer.Typer(add_completion=False)
        app.command()(holder)
        return typer.main.get_command(app).params

    def get_params(self, ctx: Any) -> list[Any]:
        return [*self._options, *super().get_params(ctx)]

    def invoke(self, ctx: Any) -> Any:
        given = {option.name: ctx.params.pop(option.name) for option in self._options}
        ctx.obj = {name: value for name, value in given.items() if value not in (None, (), [])}
        return super().invoke(ctx)


def with_settings(*without: str) -> type[WithSettings]:
    return type("Command", (WithSettings,), {"without": without})
