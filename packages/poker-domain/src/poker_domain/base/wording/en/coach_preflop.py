PHRASES = {
    "coach.range": "Player {number} is taken to hold {hands}",
}
