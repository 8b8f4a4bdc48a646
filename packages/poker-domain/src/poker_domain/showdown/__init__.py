"""Who wins a showdown, why, and what each seat is paid."""
