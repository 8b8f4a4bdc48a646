"""The hands that people really played: reading them, auditing them, and reviewing many."""
