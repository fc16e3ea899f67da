"""`rulerun serve`: play in browsers."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

import click

from rulerun.cli.shared.flags import ruleset_flags
from rulerun.ruleset.diagnostics import UsageError


@click.command()
@click.argument("ruleset", required=False)
@ruleset_flags
@click.option("--port", type=click.IntRange(0, 65535), metavar="P", help="By default 8642, or the next that is free.")
@click.option("--host", default="127.0.0.1", metavar="H", help="The address to listen on. 0.0.0.0 lets phones in.")
@click.option("--no-browser", is_flag=True, help="Print the link, and open no browser.")
def command(
    ruleset: str | None,
    house_rules: tuple[str, ...],
    options: dict[str, str],
    port: int | None,
    host: str,
    no_browser: bool,
) -> None:
    """Play in browsers, with phones as seats.

    The lobby offers the bundled games and those in this folder. RULESET, with its house rules and options, is chosen
    there to begin with.
    """
    import webbrowser
    from threading import Thread

    from rulerun.rules import load
    from rulerun.web.catalogue import Catalogue
    from rulerun.web.server import Server

    if ruleset is None and (house_rules or options):
        raise UsageError("--with and --set need a RULESET to apply to")
    if not host.strip():
        raise UsageError("--host needs an address, such as 0.0.0.0")
    settings = load(ruleset, house_rules, options).document.bundle.options if ruleset is not None else {}
    server = Server(Catalogue(Path.cwd(), ruleset, house_rules, settings), host, port)
    click.echo(f"The lobby is at {server.host_link}")
    click.echo("Keep that link to yourself: it opens every game. Ctrl+C stops the server, and games stay saved.")
    if server.open_tables.phone_url:
        click.echo(f"Phones on this network join by each seat's QR code, at {server.open_tables.phone_url}")
    elif server.address.loopback:
        click.echo("Only this computer can join. To let phones on your network in, add --host 0.0.0.0")
    else:
        click.echo("No network was found for phones to join by. Give this computer's address with --host.")
    if not server.open_tables.tokens.lasting:
        click.echo("The saves folder cannot be written to, so links will not outlive this server.", err=True)
    if not no_browser:
        # Some browsers do not return until they are closed.
        Thread(target=webbrowser.open, args=[server.host_link], daemon=True).start()
    with suppress(KeyboardInterrupt):
        server.run()
