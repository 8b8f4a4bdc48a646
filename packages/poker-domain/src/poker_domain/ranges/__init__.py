"""Sets of hands, as players write them."""
