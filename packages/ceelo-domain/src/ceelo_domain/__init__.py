"""Cee-lo dice: throws, house rules, tables for stakes and exact odds."""

from ceelo_domain.errors import CeeloError

__all__ = ["CeeloError"]
