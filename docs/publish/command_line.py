"""The reference for the `ogive` command, read from the command itself."""

import re
from enum import Enum
from typing import Any

from ogive.derive.cli.commands import app
from typer.main import get_command

from .derivations import table


def command_line(name: str) -> str:
    """Markdown for one command: its usage, its help, and its arguments and options."""
    command = get_command(app).commands[name]  # type: ignore[attr-defined]
    parameters = [each for each in command.params if not each.hidden]
    arguments = [_spelling(each) for each in parameters if each.param_type_name == "argument"]
    usage = " ".join(
        ["ogive", name, *arguments, *["[OPTIONS]"] * (len(parameters) > len(arguments))]
    )
    rows = [[f"`{_spelling(each)}`", _meaning(each)] for each in parameters]
    return "\n\n".join(
        [f"```sh\n{usage}\n```", command.help, table(["Parameter", "Meaning"], rows)]
    )


def _spelling(parameter: Any) -> str:
    value = (parameter.metavar or parameter.name).upper()
    if parameter.param_type_name == "argument":
        value += "..." * (parameter.nargs < 0)
        return value if parameter.required else f"[{value}]"
    return ", ".join(parameter.opts) + ("" if parameter.is_flag else f" {value}")


def _meaning(parameter: Any) -> str:
    """The parameter's help, with whatever it quotes set as code, and any choices after it."""
    meaning = re.sub(r'"[^"]*"|--\w+', r"`\g<0>`", parameter.help or "")
    if isinstance(parameter.default, Enum):
        choices = ", ".join(f"`{choice.value}`" for choice in type(parameter.default))
        meaning += f" One of {choices}; by default `{parameter.default.value}`."
    return meaning
