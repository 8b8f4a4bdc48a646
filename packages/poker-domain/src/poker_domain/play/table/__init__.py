"""Hand after hand: the players, the moving blinds, the ledger and the saved form."""
