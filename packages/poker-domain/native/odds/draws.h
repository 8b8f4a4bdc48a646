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

/* Adds one rank to STEP draws. */
static inline void extend(Draws *draws, int from, int to, Label label, int rank, int copies,
                          int left)
{
    uint32_t keys[STEP], labels[STEP];
    for (int lane = 0; lane < STEP; lane++) {
        keys[lane] = draws->keys[from + lane] + (uint32_t)copies * RANK_KEYS[rank];
        labels[lane] = relabel(label, draws->labels[from + lane], rank, copies, left);
    }
    memcpy(draws->keys + to, keys, sizeof keys);
    memcpy(draws->labels + to, labels, sizeof labels);
}

/* Adds the draw of one rank alone. */
static inline void append(Draws *draws, int to, Label label, int rank, int copies, int left)
{
    draws->keys[to] = (uint32_t)copies * RANK_KEYS[rank];
    draws->labels[to] = relabel(label, label == WAYS, rank, copies, left);
}

/* After the flop the lists are short and many, so they are made without a branch to mispredict:
   each draw is written, and then counted or not. */
static inline void list_short_draws(Draws *draws, uint64_t cards, int most, Label label)
{
    int singles = 0, doubles = 0, before[RANKS];
    for (int rank = 0; most > 0 && rank < RANKS; rank++) {
        const int left = count_bits(cards >> SUITS * rank & 15);
        append(draws, DRAWS_START[1] + singles, label, rank, 1, left);
        before[rank] = singles;
        singles += left > 0;
    }
    for (int rank = 0; most > 1 && rank < RANKS; rank++) {
        const int left = count_bits(cards >> SUITS * rank & 15);
        for (int at = 0; at < rank; at += STEP)
            extend(draws, DRAWS_START[1] + at, DRAWS_START[2] + doubles + at, label, rank, 1, left);
        doubles += left > 0 ? before[rank] : 0;
        append(draws, DRAWS_START[2] + doubles, label, rank, 2, left);
        doubles += left > 1;
    }
    draws->counts[1] = singles;
    draws->counts[2] = doubles;
}

/* Lists the draws of up to `most` cards from a mask of cards, a rank at a time. */
static inline void list_draws(Draws *draws, uint64_t cards, int most, Label label)
{
    for (int size = 0; size <= BOARD_SIZE; size++)
        draws->counts[size] = size == 0;
    draws->keys[0] = 0;
    draws->labels[0] = label == WAYS;
    if (most <= 2) {
        list_short_draws(draws, cards, most, label);
        return;
    }
    for (int rank = 0; rank < RANKS; rank++) {
        const int left = count_bits(cards >> SUITS * rank & 15);
        for (int size = most; size > 0; size--)
            for (int copies = 1; copies <= left && copies <= size; copies++) {
                const int from = DRAWS_START[size - copies], count = draws->counts[size - copies];
                const int to = DRAWS_START[size] + draws->counts[size];
                for (int at = 0; at < count; at += STEP)
                    extend(draws, from + at, to + at, label, rank, copies, left);
                draws->counts[size] += count;
            }
    }
}

#endif
