"""The lab: a deck played many times, to see how it is balanced. NumPy is imported only on use."""
