PHRASES = {
    "coach.range": "Le joueur {number} est supposé tenir {hands}",
}
