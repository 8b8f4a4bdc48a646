"""The words that the games' prompts share, in every language."""

QUIT = frozenset({"q", "quit", "exit", "salir", "quitter"})
LEDGER = {"ledger", "cuentas", "comptes"}
JOIN = {"join", "entrar", "entra", "unirse", "rejoindre", "rejoint"}
LEAVE = {"leave", "retirar", "retira", "salir", "partir", "part", "retirer", "quitter"}
ADD = {"add", "añadir", "añade", "anadir", "ajouter", "ajoute"}
