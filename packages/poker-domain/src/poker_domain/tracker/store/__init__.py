"""The store: hands kept in SQLite, and every question that is asked of them."""
