/* Omaha's rule: exactly two cards from the hand, and three from the board. */
#ifndef OMAHA_H
#define OMAHA_H

#include "ranking/ranking.h"

enum { MOST_PAIRS = 21, TRIPLES = 10 };

/* These two add up every pair or triple of `parts`, which are either keys or single bits. */
static inline int sum_pairs(const uint32_t *parts, int count, uint32_t *sums)
{
    int found = 0;
    for (int a = 0; a < count; a++)
        for (int b = a + 1; b < count; b++)
            sums[found++] = parts[a] + parts[b];
    return found;
}

static inline int sum_triples(const uint32_t *parts, int count, uint32_t *sums)
{
    int found = 0;
    for (int a = 0; a < count; a++)
        for (int b = a + 1; b < count; b++)
            for (int c = b + 1; c < count; c++)
                sums[found++] = parts[a] + parts[b] + parts[c];
    return found;
}

static inline int list_keys(uint64_t cards, uint32_t *keys)
{
    int count = 0;
    for (; cards; cards &= cards - 1)
        keys[count++] = RANK_KEYS[lowest_bit(cards) / SUITS];
    return count;
}

static inline int list_bits(uint32_t ranks, uint32_t *bits)
{
    int count = 0;
    for (; ranks; ranks &= ranks - 1)
        bits[count++] = ranks & (0 - ranks);
    return count;
}

/* The best hand if there were no flushes. */
static inline uint16_t omaha_plain(const Ranking *ranking, const uint32_t *pairs, int pair_count,
                                   const uint32_t triples[TRIPLES])
{
    const Hash hash = HASHES[0];
    const uint16_t *strengths = ranking->by_ranks[0];
    uint16_t best = 0;
    for (int pair = 0; pair < pair_count; pair++)
        for (int triple = 0; triple < TRIPLES; triple++) {
            uint16_t strength = strengths[slot_of(hash, pairs[pair] + triples[triple])];
            best = strength > best ? strength : best;
        }
    return best;
}

/* The best flush, from one suit's ranks in the hand and on the board; 0 if there is none. */
static inline uint16_t omaha_flush(const Ranking *ranking, unsigned hole, unsigned board)
{
    if (count_bits(hole) < 2 || count_bits(board) < 3)
        return 0;
    uint32_t bits[RANKS], pairs[MOST_PAIRS], triples[TRIPLES];
    int pair_count = sum_pairs(bits, list_bits(hole, bits), pairs);
    int triple_count = sum_triples(bits, list_bits(board, bits), triples);
    uint16_t best = 0;
    for (int pair = 0; pair < pair_count; pair++)
        for (int triple = 0; triple < triple_count; triple++) {
            uint16_t strength = ranking->by_flush[pairs[pair] | triples[triple]];
            best = strength > best ? strength : best;
        }
    return best;
}

#endif
