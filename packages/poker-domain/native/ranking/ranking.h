/* Ranking a hand by table. write_tables.py writes the tables, and tables.h with its constants. */
#ifndef RANKING_H
#define RANKING_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "machine.h"
#include "tables.h"

/* Without a flush only the ranks matter. A hand's key is the sum of its cards' RANK_KEYS, and a
   perfect hash for each size of hand turns the key into a slot. Any key gives a slot in bounds. */
typedef struct {
    const uint16_t *offsets;
    unsigned bucket_shift;
    uint32_t slot_mask;
} Hash;

typedef struct {
    const uint16_t *by_ranks[3]; /* For 5, 6 and 7 cards; NULL where there is none. */
    const uint16_t *by_flush;    /* By one suit's ranks, 0 below five; NULL if suits never count. */
    const uint32_t
        *outlines; /* By strength: four bits for each rank in order, then the category. */
    const int16_t *by_triple; /* For Omaha: by ROW_OF three ranks and COLUMN_OF two; or NULL. */
    /* These are NULL where no card can be wild. For 5 and 7 cards, by WILD_HASH of the natural
       ones; and by the number of wild cards, then one suit's ranks. */
    const uint16_t *wild_by_ranks[2], *wild_by_flush;
} Ranking;

extern const uint32_t RANK_KEYS[16];
/* By ranks in any order, as the digits of a number in base 13. */
extern const uint16_t ROW_OF[RANKS * RANKS * RANKS];
extern const uint8_t COLUMN_OF[RANKS * RANKS];
extern const Hash HASHES[3], WILD_HASH;
extern const Ranking RANKINGS[RANKING_COUNT];

/* A hand is the sum of its cards' words: the key above, and four bits below to count each suit.
   Counts start from EMPTY_WORD, so that the fifth card of a suit sets one of the FLUSH_BITS. */
extern const uint64_t CARD_WORDS[DECK_SIZE];
enum { EMPTY_WORD = 0x3333, FLUSH_BITS = 0x8888 };

/* A set of cards is a mask, by card number. Its `suits` form has sixteen bits for each suit. */
extern const uint64_t CARD_SUITS[64];

/* One more than the rank or suit that a character stands for, or 0. */
extern const uint8_t RANK_LETTERS[256], SUIT_LETTERS[256];

static inline uint32_t slot_of(Hash hash, uint32_t key)
{
    return (key + hash.offsets[key >> hash.bucket_shift]) & hash.slot_mask;
}

static inline int category_of(const Ranking *ranking, int strength)
{
    return (int)(ranking->outlines[strength] >> 20);
}

static inline uint32_t key_in(uint64_t word) { return (uint32_t)(word >> 32); }

static inline unsigned ranks_in(uint64_t suits, int suit) { return suits >> 16 * suit & 0x1FFF; }

static inline unsigned flush_ranks(uint64_t word, uint64_t suits)
{
    return ranks_in(suits, lowest_bit(word & FLUSH_BITS) / 4);
}

/* Seven cards that hold a flush can hold no full house or quads, so the flush is their best. */
static inline uint16_t rank_word(const Ranking *ranking, int size, uint64_t word, uint64_t suits)
{
    if (word & FLUSH_BITS && ranking->by_flush)
        return ranking->by_flush[flush_ranks(word, suits)];
    return ranking->by_ranks[size - 5][slot_of(HASHES[size - 5], key_in(word))];
}

static inline uint64_t word_of(uint64_t cards)
{
    uint64_t word = 0;
    for (; cards; cards &= cards - 1)
        word += CARD_WORDS[lowest_bit(cards)];
    return word;
}

static inline uint64_t suits_of(uint64_t cards)
{
    uint64_t suits = 0;
    for (; cards; cards &= cards - 1)
        suits |= CARD_SUITS[lowest_bit(cards)];
    return suits;
}

/* Returns the best strength, and its cards in `five`. Among equals, the board's cards play. */
uint16_t best_five(const Ranking *ranking, uint64_t hole, uint64_t board, bool two_from_hand,
                   uint64_t *five);

uint16_t best_strength(const Ranking *ranking, uint64_t hole, uint64_t board, bool two_from_hand);

/* Lists the cards of a hand of this strength, the most significant first. */
void arrange(const Ranking *ranking, int strength, uint64_t five, int cards[5]);

#endif
