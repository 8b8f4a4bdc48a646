"""The `croupier ceelo` commands."""
