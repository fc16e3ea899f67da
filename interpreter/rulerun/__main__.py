"""Lets `python -m rulerun` stand for the `rulerun` command."""

from rulerun.cli import main

if __name__ == "__main__":
    main(prog_name="rulerun")
