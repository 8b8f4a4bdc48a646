"""How every command reads its arguments, reports a mistake in them and shows its help."""

from croupier_cli.usage.mistakes import explain_typer_error
from croupier_cli.usage.parsing import apply_shared_rules

__all__ = ["apply_shared_rules", "explain_typer_error"]
