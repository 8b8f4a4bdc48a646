"""Translations of the help of `croupier ceelo`, by its English text."""

from ceelo_domain import DEFAULT_CHIPS, RULE_SETS

RULES = ", ".join(RULE_SETS)

HELP_TEXTS = {
    "THROW": {"es": "TIRADA", "fr": "LANCER"},
    "WHO": {"es": "QUIÉN", "fr": "QUI"},
    "Who takes a tie against the banker: banker, player, or push for nobody.": {
        "es": (
            "Quién gana un empate con la banca: banker (la banca), player (el jugador) o push "
            "(nadie)."
        ),
        "fr": (
            "Qui gagne une égalité avec la banque : banker (la banque), player (le joueur) ou "
            "push (personne)."
        ),
    },
    "Judge Cee-lo throws, play for chips and see the exact odds.": {
        "es": (
            "Compara tiradas de Cee-lo, organiza partidas con fichas y da las probabilidades "
            "exactas."
        ),
        "fr": (
            "Juge des lancers de Cee-lo, fait jouer pour des jetons et donne les chances exactes."
        ),
    },
    f"{RULES}, or a .json file of house rules. By default, one-throw.": {
        "es": f"{RULES} o un archivo .json con reglas de la casa. Por defecto, one-throw.",
        "fr": f"{RULES}, ou un fichier .json de règles maison. Par défaut, one-throw.",
    },
    "Say which throw wins, and why.": {
        "es": "Dice qué tirada gana, y por qué.",
        "fr": "Dit quel lancer gagne, et pourquoi.",
    },
    "Two or more, as 2-2-6 or 226. Under banked rules the first is the banker's.": {
        "es": "Dos o más, como 2-2-6 o 226. Si hay banca, la primera es la suya.",
        "fr": "Deux ou plus, comme 2-2-6 ou 226. S’il y a une banque, le premier est le sien.",
    },
    "A player's name: one for each throw.": {
        "es": "El nombre de un jugador: uno por tirada.",
        "fr": "Le nom d’un joueur : un par lancer.",
    },
    "Show a rule set's exact odds, or one throw's chances.": {
        "es": "Muestra las probabilidades exactas de unas reglas o de una tirada.",
        "fr": "Affiche les chances exactes d’un jeu de règles, ou celles d’un lancer.",
    },
    "As 2-2-6 or 226. Under banked rules it is the banker's.": {
        "es": "Como 2-2-6 o 226. Si hay banca, es la suya.",
        "fr": "Comme 2-2-6 ou 226. S’il y a une banque, c’est le sien.",
    },
    "How many players have yet to throw.": {
        "es": "Cuántos jugadores faltan por tirar.",
        "fr": "Le nombre de joueurs qui doivent encore lancer.",
    },
    "Play for chips, with people at one keyboard and computer players.": {
        "es": "Una partida con fichas, entre personas ante un mismo teclado y máquinas.",
        "fr": "Une partie pour des jetons, à plusieurs sur un clavier ou contre l’ordinateur.",
    },
    "The people at the keyboard. By default, one.": {
        "es": "Las personas ante el teclado. Por defecto, una.",
        "fr": "Les personnes au clavier. Par défaut, une seule.",
    },
    "How many computer players join. By default, one if you are alone.": {
        "es": "Cuántas máquinas juegan. Por defecto, una si no hay nadie más.",
        "fr": "Le nombre de joueurs tenus par l’ordinateur. Par défaut, un s’il n’y a que vous.",
    },
    f"What each player starts with. By default, {DEFAULT_CHIPS}.": {
        "es": f"Las fichas iniciales de cada jugador. Por defecto, {DEFAULT_CHIPS}.",
        "fr": f"Les jetons de chaque joueur au départ. Par défaut, {DEFAULT_CHIPS}.",
    },
    "Stop after this many rounds.": {
        "es": "Se detiene tras este número de rondas.",
        "fr": "S’arrête après ce nombre de manches.",
    },
    "Stake and throw for everyone.": {
        "es": "Apuesta y tira por todos.",
        "fr": "Mise et lance pour tout le monde.",
    },
    "Save here after each step. If the file exists, resume its table.": {
        "es": "Guarda aquí tras cada paso. Si el archivo existe, reanuda su partida.",
        "fr": "Enregistre ici après chaque coup. Si le fichier existe, reprend sa partie.",
    },
}
