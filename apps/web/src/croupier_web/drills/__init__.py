"""Drills: `setup` starts one, `runs` keeps it, and `page` asks its questions."""
