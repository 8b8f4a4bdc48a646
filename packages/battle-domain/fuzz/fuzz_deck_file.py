"""Feed `read_deck` anything. It may only return a deck or raise the domain's own error.

Takes libFuzzer's arguments, as in: python fuzz_deck_file.py -max_total_time=60
"""

import io
import pickle
import sys
import zipfile
from contextlib import suppress

import atheris

with atheris.instrument_imports(include=["battle_domain"]):
    from battle_domain import BattleError, Card, read_deck, rewrite_deck, write_deck

CARDS = [Card("Ogre", 5, 10), Card("Élan", 3, 4), Card("=1+1", 0, 7)]
TEXTS = [
    "Nom;Vie;PA;Nombre\rÉpée;5;5;x2\rNiño;2;3;1\rOrc;1;1;\r\rMax;5;5;2".encode("mac-roman"),
    write_deck(CARDS, "csv"),
    write_deck(CARDS, "json"),
    "Mon paquet\n\nNom;PDV;Dégâts;PA\nOgre;5,0;1 000;1000\nElfe;1e1;2;2\nTotal;15;1002".encode(),
    write_deck(CARDS, "tsv").decode().encode("utf-16"),
]
with zipfile.ZipFile(io.BytesIO(write_deck(CARDS, "xlsx"))) as sample:
    PARTS = {name: sample.read(name) for name in sample.namelist()}


def splice(sound: bytes, source: atheris.FuzzedDataProvider) -> bytes:
    start = source.ConsumeIntInRange(0, len(sound))
    end = start + source.ConsumeIntInRange(0, 20)
    return sound[:start] + source.ConsumeBytes(source.remaining_bytes()) + sound[end:]


def workbook(source: atheris.FuzzedDataProvider) -> bytes:
    """Damage one part inside the archive, since random bytes never get past its checksums."""
    damaged = source.PickValueInList(list(PARTS))
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, part in PARTS.items():
            archive.writestr(name, splice(part, source) if name == damaged else part)
    return file.getvalue()


def check_refusal(error: BattleError) -> None:
    for lang in ("en", "es", "fr"):
        assert len(error.explain(lang).splitlines()) == 1


def try_one(raw: bytes) -> None:
    source = atheris.FuzzedDataProvider(raw)
    shape = source.ConsumeIntInRange(0, 15)
    if shape == 0:
        content = workbook(source)
    elif shape < 4:
        content = source.ConsumeBytes(source.remaining_bytes())
    else:
        content = splice(TEXTS[shape % len(TEXTS)], source)
    try:
        deck = read_deck(content)
    except BattleError as error:
        check_refusal(pickle.loads(pickle.dumps(error)))
    else:
        assert read_deck(write_deck(deck, "json")).cards == deck.cards
        for lang in ("en", "es", "fr"):
            assert deck.reading is not None
            assert len(deck.reading.explain(lang).splitlines()) == 1
        edited = [Card(card.name, card.life, card.damage // 2 + 1) for card in deck]
        with suppress(BattleError):
            rewrite_deck(content, edited)


if __name__ == "__main__":
    atheris.Setup(sys.argv, try_one)
    atheris.Fuzz()
