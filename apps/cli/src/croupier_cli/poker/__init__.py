"""The `croupier poker` commands."""

from croupier_cli.poker.commands import app

__all__ = ["app"]
