/* Counting the boards for one set of hands: first by ranks alone, then one suit's flushes. */
#ifndef BOARDS_H
#define BOARDS_H

#include "draws.h"
#include "omaha.h"
#include "tally.h"

static const uint64_t CLUBS = UINT64_C(0x1111111111111);

typedef struct {
    const Spot *spot;
    Figures *figures;
    int to_come;
    uint32_t board_key;
    Draws runouts, others, suited;
    /* Each seat's strength without flushes, by the slot of the board's ranks. */
    int16_t plain_high[MOST_PLAYERS][FIVE_CARD_SLOTS], plain_low[MOST_PLAYERS][FIVE_CARD_SLOTS];
    int16_t flushes[MOST_PLAYERS][MOST_SUITED_DRAWS];
    /* The boards that wait to be tallied. */
    int lanes;
    Strip plain[MOST_PLAYERS], flushed[MOST_PLAYERS], low[MOST_PLAYERS], ways;
} Boards;

/* The boards must start zeroed. */
static inline void prepare_boards(Boards *boards, const Spot *spot, Figures *figures)
{
    boards->spot = spot;
    boards->figures = figures;
    boards->to_come = BOARD_SIZE - count_bits(spot->board);
    boards->board_key = key_in(word_of(spot->board));
    list_draws(&boards->runouts, spot->deck, boards->to_come, DIGITS);
}

/* A runout that needs this hand's own cards gets a meaningless strength, which nothing reads. */
static inline void rank_plainly(Boards *boards, int seat, uint64_t hand)
{
    const Spot *spot = boards->spot;
    const int first = DRAWS_START[boards->to_come];
    const int end = first + boards->runouts.counts[boards->to_come];
    const Hash five = HASHES[0], seven = HASHES[2];
    if (!spot->two_from_hand) {
        const uint32_t hand_key = key_in(word_of(hand));
        const uint16_t *strengths = spot->high->by_ranks[2];
        for (int at = first; at < end; at++) {
            const uint32_t key = boards->board_key + boards->runouts.keys[at];
            boards->plain_high[seat][slot_of(five, key)] =
                (int16_t)strengths[slot_of(seven, key + hand_key)];
        }
        return;
    }
    uint32_t keys[MOST_HOLE_CARDS], pairs[MOST_PAIRS], triples[TRIPLES];
    const int pair_count = sum_pairs(keys, list_keys(hand, keys), pairs);
    const int shown = list_keys(spot->board, keys);
    for (int at = first; at < end; at++) {
        for (int card = 0; card < boards->to_come; card++)
            keys[shown + card] = RANK_KEYS[boards->runouts.labels[at] >> 4 * card & 15];
        sum_triples(keys, BOARD_SIZE, triples);
        const uint32_t slot = slot_of(five, boards->board_key + boards->runouts.keys[at]);
        boards->plain_high[seat][slot] =
            (int16_t)omaha_plain(spot->high, pairs, pair_count, triples);
        if (spot->low)
            boards->plain_low[seat][slot] =
                (int16_t)omaha_plain(spot->low, pairs, pair_count, triples);
    }
}

/* Puts boards in the next lanes, as many as fit, and returns how many. */
static inline int take_boards(Boards *boards, uint32_t common_key, const uint32_t *keys, int count)
{
    const int first = boards->lanes, taken = count < LANES - first ? count : LANES - first;
    const Hash five = HASHES[0];
    uint32_t slots[LANES];
    for (int at = 0; at < taken; at++)
        slots[at] = slot_of(five, common_key + keys[at]);
    for (int seat = 0; seat < boards->spot->seats; seat++) {
        for (int at = 0; at < taken; at++)
            boards->plain[seat][first + at] = boards->plain_high[seat][slots[at]];
        for (int at = 0; boards->spot->low && at < taken; at++)
            boards->low[seat][first + at] = boards->plain_low[seat][slots[at]];
    }
    boards->lanes += taken;
    return taken;
}

static inline void tally_lanes(Boards *boards, const Strip *high, double weight)
{
    for (int lane = boards->lanes; lane < whole_vectors(boards->lanes); lane++)
        boards->ways[lane] = 0;
    tally(boards->spot, high, boards->low, boards->ways, boards->lanes, weight, false,
          boards->figures);
}

/* Counts every runout from `left` as if there were no flushes. */
static inline void count_plain(Boards *boards, uint64_t left, double weight)
{
    const Draws *draws = &boards->others;
    list_draws(&boards->others, left, boards->to_come, WAYS);
    const int end = DRAWS_START[boards->to_come] + draws->counts[boards->to_come];
    for (int at = DRAWS_START[boards->to_come]; at < end;) {
        const int taken = take_boards(boards, boards->board_key, draws->keys + at, end - at);
        for (int lane = 0; lane < taken; lane++)
            boards->ways[lane] = (int16_t)draws->labels[at + lane];
        tally_lanes(boards, boards->plain, weight);
        boards->lanes = 0;
        at += taken;
    }
}

static inline void correct_lanes(Boards *boards, double weight)
{
    tally_lanes(boards, boards->plain, -weight);
    tally_lanes(boards, boards->flushed, weight);
    boards->lanes = 0;
}

/* Ranks each seat's flush on each draw of `size` suited cards. Returns whether there can be one. */
static inline bool rank_flushes(Boards *boards, const unsigned *holes, unsigned shown, int size)
{
    const Spot *spot = boards->spot;
    const uint32_t *masks = boards->suited.labels + DRAWS_START[size];
    const int count = boards->suited.counts[size];
    bool possible = false;
    for (int seat = 0; seat < spot->seats; seat++) {
        int16_t *flushes = boards->flushes[seat];
        const int needed = spot->two_from_hand ? 2 : 5 - count_bits(shown) - size;
        possible |= count_bits(holes[seat]) >= needed;
        if (spot->two_from_hand)
            for (int at = 0; at < count; at++)
                flushes[at] = (int16_t)omaha_flush(spot->high, holes[seat], shown | masks[at]);
        else
            for (int at = 0; at < count; at++)
                flushes[at] = (int16_t)spot->high->by_flush[holes[seat] | shown | masks[at]];
    }
    return possible;
}

/* Replaces the plain outcome on the boards that bring three or more of `suit`. No board does that
   for two suits. Such a board is some ranks of the suit, and some ranks from the other three. */
static inline void count_flushes(Boards *boards, const uint64_t *hands, int suit, double weight)
{
    const Spot *spot = boards->spot;
    unsigned holes[MOST_PLAYERS];
    uint64_t left = spot->deck;
    for (int seat = 0; seat < spot->seats; seat++) {
        holes[seat] = ranks_in(suits_of(hands[seat]), suit);
        left &= ~hands[seat];
    }
    const unsigned shown = ranks_in(suits_of(spot->board), suit);
    const int fewest = count_bits(shown) < 3 ? 3 - count_bits(shown) : 0;
    list_draws(&boards->suited, left & CLUBS << suit, boards->to_come, MASK);
    list_draws(&boards->others, left & ~(CLUBS << suit), boards->to_come - fewest, WAYS);

    for (int size = fewest; size <= boards->to_come; size++) {
        if (!rank_flushes(boards, holes, shown, size))
            continue;
        const uint32_t *keys = boards->suited.keys + DRAWS_START[size];
        const int count = boards->suited.counts[size], rest = boards->to_come - size;
        for (int other = 0; other < boards->others.counts[rest]; other++) {
            const uint32_t key = boards->board_key + boards->others.keys[DRAWS_START[rest] + other];
            const int16_t ways = (int16_t)boards->others.labels[DRAWS_START[rest] + other];
            for (int done = 0; done < count;) {
                const int first = boards->lanes;
                const int taken = take_boards(boards, key, keys + done, count - done);
                for (int at = 0; at < taken; at++)
                    boards->ways[first + at] = ways;
                for (int seat = 0; seat < spot->seats; seat++) {
                    const int16_t *plain = boards->plain[seat] + first;
                    const int16_t *flush = boards->flushes[seat] + done;
                    for (int at = 0; at < taken; at++)
                        boards->flushed[seat][first + at] =
                            flush[at] > plain[at] ? flush[at] : plain[at];
                }
                done += taken;
                if (boards->lanes == LANES)
                    correct_lanes(boards, weight);
            }
        }
    }
    if (boards->lanes)
        correct_lanes(boards, weight);
}

#endif
