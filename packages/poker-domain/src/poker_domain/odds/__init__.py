"""What the odds are: exact where that is quick, and sampled without bias elsewhere."""
