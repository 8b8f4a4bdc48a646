/* A spot, and the three ways to finish it. engine/interface.py has the terms and the contracts. */
#ifndef ODDS_H
#define ODDS_H

#include "ranking/ranking.h"

typedef struct {
    uint64_t cards;
    double weight;
} Option;

typedef struct {
    uint64_t known;
    int missing;
    Option *options;
    size_t option_count;
    size_t *group_starts; /* One more than there are groups. */
    size_t group_count, largest_group;
} Holding;

typedef struct {
    const Ranking *high, *low; /* The low is NULL, except in hi-lo. */
    bool two_from_hand, by_hand, must_discard;
    int hand_size, board_size, seats;
    uint64_t board, deck, wild;
    Holding holdings[MOST_PLAYERS];
} Spot;

typedef struct {
    double wins, ties, units, squares;
} SeatTally;

typedef struct {
    SeatTally won;
    double total;
} HandTally;

typedef struct {
    double total, attempts, related_pairs;
    SeatTally seats[MOST_PLAYERS];
    double categories[CATEGORIES]; /* Kept for a lone seat only. */
    HandTally *hands;              /* The first seat's, by `hand_index`; NULL unless asked for. */
} Tally;

static inline int hand_index(uint64_t two_cards)
{
    const int high = lowest_bit(two_cards & (two_cards - 1));
    return high * (high - 1) / 2 + lowest_bit(two_cards);
}

/* Each adds to `tally`, and returns false only when it runs out of memory. */
bool count(const Spot *spot, uint64_t start, uint64_t stop, Tally *tally);
bool walk(const Spot *spot, const uint8_t *draws, uint64_t deals, Tally *tally);
bool sample(const Spot *spot, uint64_t seed, uint64_t trials, uint64_t attempts, Tally *tally);

#endif
