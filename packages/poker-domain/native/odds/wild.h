/* Ranking the dealer's hands in a game with wild cards. write_tables.py has the rule book work out
   what they can make, so all that is left here is to look it up. */
#ifndef WILD_H
#define WILD_H

#include "omaha.h"

/* A wild card has no rank, and counts for every suit. Above the suits, a word counts them. */
enum { WILDS_AT = 16, WILD_WORD = 1 << WILDS_AT | 0x1111 };

/* One card, or the sum of several. Only natural cards are in `suits`. */
typedef struct {
    uint64_t word, suits;
} Cards;

static inline Cards card_at(int number, uint64_t wild)
{
    if (wild >> number & 1)
        return (Cards){WILD_WORD, 0};
    return (Cards){CARD_WORDS[number], CARD_SUITS[number]};
}

static inline Cards join(Cards one, Cards other)
{
    return (Cards){one.word + other.word, one.suits | other.suits};
}

static inline Cards join_all(const Cards *cards, int count)
{
    Cards all = {0, 0};
    for (int at = 0; at < count; at++)
        all = join(all, cards[at]);
    return all;
}

/* The strength of five or seven cards, of which any number are wild. */
static inline int rank_wild(const Ranking *ranking, int size, Cards hand)
{
    const unsigned wilds = hand.word >> WILDS_AT & 15;
    const uint32_t key = key_in(hand.word);
    int best = ranking->wild_by_ranks[size == MOST_CARDS][slot_of(WILD_HASH, key)];
    if (size == MOST_CARDS) { /* Both are looked up, so that no branch is mispredicted. */
        const int natural = ranking->by_ranks[size - 5][slot_of(HASHES[size - 5], key)];
        best = wilds ? best : natural;
    }
    uint64_t flushes = (EMPTY_WORD + hand.word) & FLUSH_BITS;
    for (; flushes && wilds <= MOST_WILDS_IN_FLUSH; flushes &= flushes - 1) {
        const unsigned ranks = ranks_in(hand.suits, lowest_bit(flushes) / 4);
        const int flush = ranking->wild_by_flush[wilds << RANKS | ranks];
        best = flush > best ? flush : best;
    }
    return best;
}

static inline void list_triples(const Cards *board, Cards *triples)
{
    int found = 0;
    for (int a = 0; a < BOARD_SIZE; a++)
        for (int b = a + 1; b < BOARD_SIZE; b++)
            for (int c = b + 1; c < BOARD_SIZE; c++)
                triples[found++] = join(join(board[a], board[b]), board[c]);
}

/* The best that any two hole cards make with any of the `shared`, which fill them up to `size`. */
static inline int rank_wild_pairs(const Ranking *ranking, int size, const Cards *hole, int held,
                                  const Cards *shared, int choices)
{
    int best = 0;
    for (int a = 0; a < held; a++)
        for (int b = a + 1; b < held; b++)
            for (int at = 0; at < choices; at++) {
                const Cards hand = join(join(hole[a], hole[b]), shared[at]);
                const int strength = rank_wild(ranking, size, hand);
                best = strength > best ? strength : best;
            }
    return best;
}

#endif
