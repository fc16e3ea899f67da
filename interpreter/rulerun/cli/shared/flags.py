"""Declares the flags that several commands share."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

import click

F = TypeVar("F", bound=Callable[..., Any])


class FilePath(click.Path):
    """Refuses an empty path, as an unset variable gives, which Python would take for the working folder."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if value == "":
            self.fail("it is empty", param, ctx)
        return super().convert(value, param, ctx)


def _settings(ctx: click.Context, param: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    for one in given:
        if "=" not in one:
            raise click.BadParameter(f"write OPTION=VALUE, not '{one}'")
    return {name.strip(): value.strip() for name, _, value in (one.partition("=") for one in given)}


def ruleset_flags(command: F) -> F:
    """Passes `house_rules`, a tuple, and `options`, a dict."""
    set_help, with_help = "Give an option a value. May be repeated.", "Apply a house rule. May be repeated."
    command = click.option(
        "--set", "options", multiple=True, metavar="OPTION=VALUE", callback=_settings, help=set_help
    )(command)
    return click.option("--with", "house_rules", multiple=True, metavar="HOUSE_RULE", help=with_help)(command)


bot_flag = click.option(
    "--bot",
    "kinds",
    multiple=True,
    default=["hinted"],
    show_default=True,
    metavar="KIND",
    help="random, hinted, search or search:PLAYOUTS. Repeat it, or use commas, to give each bot its own.",
)

engine_flag = click.option(
    "--engine",
    type=click.Choice(["auto", "native", "python"]),
    default="auto",
    show_default=True,
    help="What plays the games. A seed gives the same game on both; native is the faster.",
)
