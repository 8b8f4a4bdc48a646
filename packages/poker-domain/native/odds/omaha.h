/* Omaha's rule: exactly two cards from the hand, and three from the board. */
#ifndef OMAHA_H
#define OMAHA_H

#include "ranking/ranking.h"

enum { MOST_PAIRS = 21, TRIPLES = 10 };

/* These two add up every pair or triple of `parts`, which are single bits. */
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

static inline int list_ranks(uint64_t cards, uint8_t *ranks)
{
    int count = 0;
    for (; cards; cards &= cards - 1)
        ranks[count++] = (uint8_t)(lowest_bit(cards) / SUITS);
    return count;
}

static inline int list_bits(uint32_t ranks, uint32_t *bits)
{
    int count = 0;
    for (; ranks; ranks &= ranks - 1)
        bits[count++] = ranks & (0 - ranks);
    return count;
}

/* What each two ranks make with the best three cards of one board, if there were no flushes. */
typedef struct {
    int16_t by_pair[PAIR_COLUMNS];
} OmahaBoard;

/* The table has a row for each three ranks, so this is the greatest of ten rows, in vectors. */
static inline void rank_board(const Ranking *ranking, const uint8_t ranks[BOARD_SIZE],
                              OmahaBoard *restrict board)
{
    const int16_t *rows[TRIPLES];
    int found = 0;
    for (int a = 0; a < BOARD_SIZE; a++)
        for (int b = a + 1; b < BOARD_SIZE; b++)
            for (int c = b + 1; c < BOARD_SIZE; c++)
                rows[found++] =
                    ranking->by_triple +
                    PAIR_COLUMNS * ROW_OF[(ranks[a] * RANKS + ranks[b]) * RANKS + ranks[c]];
    for (int column = 0; column < PAIR_COLUMNS; column++) {
        int16_t best = 0;
        for (int row = 0; row < TRIPLES; row++)
            best = rows[row][column] > best ? rows[row][column] : best;
        board->by_pair[column] = best;
    }
}

static inline int16_t best_of_pairs(const OmahaBoard *board, const uint8_t *ranks, int count)
{
    int16_t best = 0;
    for (int a = 0; a < count; a++)
        for (int b = a + 1; b < count; b++) {
            const int16_t strength = board->by_pair[COLUMN_OF[ranks[a] * RANKS + ranks[b]]];
            best = strength > best ? strength : best;
        }
    return best;
}

/* The best hand if there were no flushes. With the usual size as a constant, the loops unroll. */
static inline int16_t omaha_plain(const OmahaBoard *board, const uint8_t *ranks, int count)
{
    return count == 4 ? best_of_pairs(board, ranks, 4) : best_of_pairs(board, ranks, count);
}

/* The best flush, from one suit's ranks in the hand and on the board; 0 if there is none. */
static inline uint16_t omaha_flush(const Ranking *ranking, unsigned hole, unsigned board)
{
    if (count_bits(hole) < 2 || count_bits(board) < 3)
        return 0;
    if (count_bits(hole) == 2 && count_bits(board) == 3)
        return ranking->by_flush[hole | board];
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
