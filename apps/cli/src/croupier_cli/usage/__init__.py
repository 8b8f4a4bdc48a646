"""How every command reads its arguments, reports a mistake in them and shows its help."""
