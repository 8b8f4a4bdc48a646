/* The ranks that a few cards can have, when only some cards of each rank are left. */
#ifndef DRAWS_H
#define DRAWS_H

#include "odds.h"

#include <string.h>

/* Draws of each size have a stretch of their own, long enough for all 13 ranks with repeats
   (1, 13, 91, 455, 1820 and 6188), and for the loops to run a STEP past the end. */
static const int DRAWS_START[BOARD_SIZE + 1] = {0, 16, 40, 144, 608, 2440};
enum { STEP = 8, MOST_DRAWS = 8640, MOST_SUITED_DRAWS = 1287 };

typedef struct {
    int counts[BOARD_SIZE + 1];
    uint32_t keys[MOST_DRAWS];
    uint32_t labels[MOST_DRAWS]; /* What the caller asked for. */
} Draws;

typedef enum {
    WAYS,   /* How many choices of cards have these ranks. */
    MASK,   /* A bit for each rank. */
    DIGITS, /* Four bits for each card's rank. */
} Label;

static inline uint32_t relabel(Label label, uint32_t before, int rank, int copies, int left)
{
    static const uint32_t CHOICES[5][5] = {{1}, {1, 1}, {1, 2, 1}, {1, 3, 3, 1}, {1, 4, 6, 4, 1}};
    if (label == WAYS)
        return before * CHOICES[left][copies];
    if (label == MASK)
        return before | 1u << rank;
    return before << 4 * copies | (uint32_t)rank * (0x1111u >> (16 - 4 * copies));
}

/* Lists the draws of up to `most` cards from a mask of cards, a rank at a time. */
static inline void list_draws(Draws *draws, uint64_t cards, int most, Label label)
{
    for (int size = 0; size <= BOARD_SIZE; size++)
        draws->counts[size] = size == 0;
    draws->keys[0] = 0;
    draws->labels[0] = label == WAYS;

    for (int rank = 0; rank < RANKS; rank++) {
        const int left = count_bits(cards >> SUITS * rank & 15);
        for (int size = most; size > 0; size--)
            for (int copies = 1; copies <= left && copies <= size; copies++) {
                const int from = DRAWS_START[size - copies], count = draws->counts[size - copies];
                const int to = DRAWS_START[size] + draws->counts[size];
                const uint32_t added = (uint32_t)copies * RANK_KEYS[rank];
                for (int at = 0; at < count; at += STEP) {
                    uint32_t keys[STEP], labels[STEP];
                    for (int lane = 0; lane < STEP; lane++) {
                        keys[lane] = draws->keys[from + at + lane] + added;
                        labels[lane] =
                            relabel(label, draws->labels[from + at + lane], rank, copies, left);
                    }
                    memcpy(draws->keys + to + at, keys, sizeof keys);
                    memcpy(draws->labels + to + at, labels, sizeof labels);
                }
                draws->counts[size] += count;
            }
    }
}

#endif
