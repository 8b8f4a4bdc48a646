/* Exact odds by playing out every deal. */
#include "dealer.h"

#include <string.h>

/* The draws turn like an odometer. Within one hand they descend, so each hand comes up once. */
typedef struct {
    uint8_t draws[DECK_SIZE];
    uint8_t lowest[DECK_SIZE];
    bool starts_a_hand[DECK_SIZE];
} Odometer;

static inline void mark(Odometer *odometer, const Part *part)
{
    for (int column = 0; column < part->columns; column++) {
        odometer->lowest[part->first_column + column] = (uint8_t)(part->columns - 1 - column);
        odometer->starts_a_hand[part->first_column + column] = column == 0;
    }
}

static inline void advance(Odometer *odometer, const Dealer *dealer)
{
    for (int column = dealer->columns - 1; column >= 0; column--) {
        int end = odometer->starts_a_hand[column] ? dealer->deck_size - column
                                                  : odometer->draws[column - 1];
        if (++odometer->draws[column] < end)
            return;
        odometer->draws[column] = odometer->lowest[column];
    }
}

static inline bool walk_body(const Spot *spot, const uint8_t *draws, uint64_t deals,
                             Figures *figures)
{
    Dealer dealer;
    Odometer odometer = {0};
    prepare_dealer(&dealer, spot);
    memcpy(odometer.draws, draws, (size_t)dealer.columns);
    for (int seat = 0; seat < spot->seats; seat++)
        mark(&odometer, &dealer.seats[seat]);
    mark(&odometer, &dealer.board);

    while (deals) {
        const int lanes = deals < LANES ? (int)deals : LANES;
        for (int lane = 0; lane < LANES; lane++) {
            for (int column = 0; column < dealer.columns; column++)
                dealer.cards[column][lane] = odometer.draws[column];
            advance(&odometer, &dealer);
        }
        play_draws(&dealer, lanes, figures);
        deals -= (uint64_t)lanes;
    }
    return true;
}

TUNED(walk, (const Spot *spot, const uint8_t *draws, uint64_t deals, Figures *figures),
      (spot, draws, deals, figures))
