"""What the games share: reading requests, drawing pages, languages and refusals."""
