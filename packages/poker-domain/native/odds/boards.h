/* Counting the boards for one set of hands: first by ranks alone, then one suit's flushes. */
#ifndef BOARDS_H
#define BOARDS_H

#include "draws.h"
#include "omaha.h"
#include "tally.h"

#include <string.h>

static const uint64_t CLUBS = UINT64_C(0x1111111111111);

/* Strengths have a row for each seat, and in hi-lo then a row for each seat's low. */
enum { MOST_ROWS = 2 * MOST_PLAYERS };

typedef struct {
    const Spot *spot;
    Tally tally; /* Of the boards that were counted since it was last cleared. */
    int to_come, rows;
    uint32_t board_key;
    Draws runouts, others, suited;
    int16_t by_board[MOST_ROWS][FIVE_CARD_SLOTS]; /* Without flushes, by the board's slot. */
    int16_t flushes[MOST_PLAYERS][MOST_SUITED_DRAWS + VECTOR];
    /* The boards that wait to be tallied. */
    int lanes;
    Strip plain[MOST_ROWS], flushed[MOST_PLAYERS], ways;
} Boards;

/* A single call finds the tables out of the cache. To read them in order is far quicker than to
   miss on each line by chance. */
static inline void fetch_table(const uint16_t *table, size_t entries)
{
    for (size_t at = 0; at < entries; at += 32)
        prefetch(table + at);
}

static inline void prepare_boards(Boards *boards, const Spot *spot, uint64_t steps)
{
    boards->spot = spot;
    boards->tally = (Tally){0};
    boards->to_come = BOARD_SIZE - count_bits(spot->board);
    boards->rows = spot->low ? 2 * spot->seats : spot->seats;
    boards->board_key = key_in(word_of(spot->board));
    boards->lanes = 0;
    if (spot->two_from_hand)
        list_draws(&boards->runouts, spot->deck, boards->to_come, DIGITS);
    else
        list_draws(&boards->runouts, spot->deck, boards->to_come, WAYS);
    /* It pays once there are more lookups to come than the table has lines of cache. */
    const double lookups = (double)steps * boards->runouts.counts[boards->to_come];
    if (!spot->two_from_hand && lookups > 2048) {
        fetch_table(HASHES[2].offsets, (size_t)1 << (32 - HASHES[2].bucket_shift));
        fetch_table(spot->high->by_ranks[2], HASHES[2].slot_mask + 1);
    }
}

/* A runout that needs this hand's own cards gets a meaningless strength, which nothing reads. */
static inline void rank_plainly(Boards *boards, int seat, uint64_t hand)
{
    const Spot *spot = boards->spot;
    const int first = DRAWS_START[boards->to_come];
    const int end = first + boards->runouts.counts[boards->to_come];
    const uint32_t board_key = boards->board_key;
    const Hash five = HASHES[0], seven = HASHES[2];
    int16_t *high = boards->by_board[seat], *low = boards->by_board[spot->seats + seat];
    if (!spot->two_from_hand) {
        const uint32_t hand_key = key_in(word_of(hand));
        const uint16_t *strengths = spot->high->by_ranks[2];
        for (int at = first; at < end; at++) {
            const uint32_t key = board_key + boards->runouts.keys[at];
            high[slot_of(five, key)] = (int16_t)strengths[slot_of(seven, key + hand_key)];
        }
        return;
    }
    uint8_t held[MOST_CARDS], ranks[BOARD_SIZE];
    const int size = list_ranks(hand, held), shown = list_ranks(spot->board, ranks);
    for (int at = first; at < end; at++) {
        for (int card = 0; card < boards->to_come; card++)
            ranks[shown + card] = boards->runouts.labels[at] >> 4 * card & 15;
        const uint32_t slot = slot_of(five, board_key + boards->runouts.keys[at]);
        OmahaBoard board;
        rank_board(spot->high, ranks, &board);
        high[slot] = omaha_plain(&board, held, size);
        if (spot->low) {
            rank_board(spot->low, ranks, &board);
            low[slot] = omaha_plain(&board, held, size);
        }
    }
}

/* Looks up `rows` rows, which share the work of each hash. It must be a constant. */
static inline void take_rows(Boards *boards, int first_row, const int rows, uint32_t common_key,
                             const uint32_t *keys, int count)
{
    const Hash five = HASHES[0];
    const int first = boards->lanes;
    for (int at = 0; at < count; at++) {
        const uint32_t slot = slot_of(five, common_key + keys[at]);
        for (int row = 0; row < rows; row++)
            boards->plain[first_row + row][first + at] = boards->by_board[first_row + row][slot];
    }
}

/* Puts boards in the next lanes, as many as fit, and returns how many. */
static inline int take_boards(Boards *boards, uint32_t common_key, const uint32_t *keys, int count)
{
    const int taken = count < LANES - boards->lanes ? count : LANES - boards->lanes;
    int row = 0;
    if (boards->rows == 1) {
        take_rows(boards, row++, 1, common_key, keys, taken);
    } else if (boards->rows % 2) {
        take_rows(boards, row, 3, common_key, keys, taken);
        row += 3;
    }
    for (; row < boards->rows; row += 2)
        take_rows(boards, row, 2, common_key, keys, taken);
    boards->lanes += taken;
    return taken;
}

static inline void tally_lanes(Boards *boards, const Strip *high, int sign)
{
    const Spot *spot = boards->spot;
    memset(boards->ways + boards->lanes, 0, VECTOR * sizeof(int16_t));
    add_deals(spot, high, boards->plain + spot->seats, boards->ways, boards->lanes, sign, false,
              NULL, &boards->tally);
}

/* Counts every runout from `left` as if there were no flushes. */
static inline void count_plain(Boards *boards, uint64_t left)
{
    /* With every hand known, and outside Omaha, the runouts are these draws already. */
    const Draws *draws = &boards->runouts;
    if (left != boards->spot->deck || boards->spot->two_from_hand) {
        list_draws(&boards->others, left, boards->to_come, WAYS);
        draws = &boards->others;
    }
    const int end = DRAWS_START[boards->to_come] + draws->counts[boards->to_come];
    for (int at = DRAWS_START[boards->to_come]; at < end;) {
        const int taken = take_boards(boards, boards->board_key, draws->keys + at, end - at);
        for (int lane = 0; lane < taken; lane++)
            boards->ways[lane] = (int16_t)draws->labels[at + lane];
        tally_lanes(boards, boards->plain, 1);
        boards->lanes = 0;
        at += taken;
    }
}

static inline void correct_lanes(Boards *boards)
{
    for (int seat = 0; seat < boards->spot->seats; seat++) {
        const int16_t *restrict plain = boards->plain[seat];
        int16_t *restrict flushed = boards->flushed[seat];
        for (int lane = 0; lane < LANES; lane++)
            flushed[lane] = flushed[lane] > plain[lane] ? flushed[lane] : plain[lane];
    }
    tally_lanes(boards, boards->plain, -1);
    tally_lanes(boards, boards->flushed, 1);
    boards->lanes = 0;
}

/* Ranks each seat's flush on each draw of `size` suited cards. */
static inline void rank_flushes(Boards *boards, const unsigned *holes, unsigned shown, int size)
{
    const Spot *spot = boards->spot;
    const uint32_t *masks = boards->suited.labels + DRAWS_START[size];
    const int count = boards->suited.counts[size];
    for (int seat = 0; seat < spot->seats; seat++) {
        int16_t *flushes = boards->flushes[seat];
        if (spot->two_from_hand)
            for (int at = 0; at < count; at++)
                flushes[at] = (int16_t)omaha_flush(spot->high, holes[seat], shown | masks[at]);
        else
            for (int at = 0; at < count; at++)
                flushes[at] = (int16_t)spot->high->by_flush[holes[seat] | shown | masks[at]];
    }
}

/* Goes through the draws of `size` suited cards, beside one draw from the other suits. */
static inline void take_flushes(Boards *boards, int size, int other)
{
    const uint32_t *keys = boards->suited.keys + DRAWS_START[size];
    const uint32_t common_key = boards->board_key + boards->others.keys[other];
    const int16_t ways = (int16_t)boards->others.labels[other];
    const int count = boards->suited.counts[size];
    for (int done = 0; done < count;) {
        const int first = boards->lanes;
        const int taken = take_boards(boards, common_key, keys + done, count - done);
        for (int at = 0; at < taken; at += VECTOR) {
            for (int lane = 0; lane < VECTOR; lane++)
                boards->ways[first + at + lane] = ways;
            for (int seat = 0; seat < boards->spot->seats; seat++)
                memcpy(boards->flushed[seat] + first + at, boards->flushes[seat] + done + at,
                       VECTOR * sizeof(int16_t));
        }
        done += taken;
        if (boards->lanes == LANES)
            correct_lanes(boards);
    }
}

/* Replaces the plain outcome on the boards that bring three or more of `suit`. No board does that
   for two suits. Such a board is some ranks of the suit, and some ranks from the other three. */
static inline void count_flushes(Boards *boards, const uint64_t *hands, int suit)
{
    const Spot *spot = boards->spot;
    unsigned holes[MOST_PLAYERS];
    int longest = 0;
    uint64_t left = spot->deck;
    for (int seat = 0; seat < spot->seats; seat++) {
        holes[seat] = ranks_in(suits_of(hands[seat]), suit);
        longest = count_bits(holes[seat]) > longest ? count_bits(holes[seat]) : longest;
        left &= ~hands[seat];
    }
    const unsigned shown = ranks_in(suits_of(spot->board), suit);
    const int on_board = longest < 2 ? 5 - longest : 3; /* The fewest that give anyone a flush. */
    const int fewest = on_board > count_bits(shown) ? on_board - count_bits(shown) : 0;
    if (fewest > boards->to_come || (spot->two_from_hand && longest < 2))
        return;
    list_draws(&boards->suited, left & CLUBS << suit, boards->to_come, MASK);
    list_draws(&boards->others, left & ~(CLUBS << suit), boards->to_come - fewest, WAYS);

    for (int size = fewest; size <= boards->to_come; size++) {
        const int rest = boards->to_come - size;
        rank_flushes(boards, holes, shown, size);
        for (int other = 0; other < boards->others.counts[rest]; other++)
            take_flushes(boards, size, DRAWS_START[rest] + other);
    }
    if (boards->lanes)
        correct_lanes(boards);
}

#endif
