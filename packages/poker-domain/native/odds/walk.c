/* Exact odds by playing out every deal. */
#include "dealer.h"

#include <string.h>

/* The current deal's draws. The last changes fastest. Within one hand they descend, so each hand
 * comes up once. */
typedef struct {
    uint8_t draws[LARGEST_DECK];
    uint8_t lowest[LARGEST_DECK];
    bool starts_a_hand[LARGEST_DECK];
} Cursor;

static inline void mark(Cursor *cursor, const Part *part)
{
    for (int column = 0; column < part->columns; column++) {
        cursor->lowest[part->first_column + column] = (uint8_t)(part->columns - 1 - column);
        cursor->starts_a_hand[part->first_column + column] = column == 0;
    }
}

static inline void advance(Cursor *cursor, const Dealer *dealer)
{
    for (int column = dealer->columns - 1; column >= 0; column--) {
        int end =
            cursor->starts_a_hand[column] ? dealer->deck_size - column : cursor->draws[column - 1];
        if (++cursor->draws[column] < end)
            return;
        cursor->draws[column] = cursor->lowest[column];
    }
}

static inline bool walk_body(const Spot *spot, const uint8_t *draws, uint64_t deals, Tally *tally)
{
    Dealer dealer;
    Cursor cursor = {0};
    prepare_dealer(&dealer, spot);
    memcpy(cursor.draws, draws, (size_t)dealer.columns);
    for (int seat = 0; seat < spot->seats; seat++)
        mark(&cursor, &dealer.seats[seat]);
    mark(&cursor, &dealer.board);

    while (deals) {
        const int lanes = deals < LANES ? (int)deals : LANES;
        for (int lane = 0; lane < LANES; lane++) {
            for (int column = 0; column < dealer.columns; column++)
                dealer.cards[column][lane] = cursor.draws[column];
            advance(&cursor, &dealer);
        }
        play_draws(&dealer, lanes, tally);
        deals -= (uint64_t)lanes;
    }
    return true;
}

TUNED(walk, (const Spot *spot, const uint8_t *draws, uint64_t deals, Tally *tally),
      (spot, draws, deals, tally))
