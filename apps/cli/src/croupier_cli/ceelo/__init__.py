"""The `croupier ceelo` commands."""

from croupier_cli.ceelo.commands import app

__all__ = ["app"]
