/* Estimated odds, from deals that are independent of each other. */
#include "dealer.h"
#include "random.h"

#include <stdlib.h>
#include <string.h>

/* Walker's alias method: pick a slice evenly, then toss a bent coin between its two options. */
typedef struct {
    uint64_t cards[2];
    double odds; /* Of the first. */
} Slice;

typedef struct {
    Slice *slices;
    uint32_t size, ruled_out;
    const Part *seat;
} Wheel;

static bool build_wheel(Wheel *wheel, const Holding *holding, const Part *seat)
{
    const uint32_t size = (uint32_t)holding->option_count;
    Slice *slices = malloc(size * sizeof *slices);
    *wheel = (Wheel){slices, size, (0 - size) % size, seat};
    if (!slices)
        return false;

    double total = 0;
    for (uint32_t at = 0; at < size; at++)
        total += holding->options[at].weight;
    for (uint32_t at = 0; at < size; at++) {
        const Option option = holding->options[at];
        slices[at] = (Slice){{option.cards, option.cards}, option.weight * size / total};
    }
    /* Heavy options top up the light ones. One that this leaves light is topped up in its turn. */
    uint32_t heavy = 0;
    for (uint32_t next = 0; next < size; next++)
        for (uint32_t light = next; slices[light].odds < 1; light = heavy) {
            while (heavy < size && slices[heavy].odds < 1)
                heavy++;
            if (heavy == size)
                return true;
            slices[light].cards[1] = slices[heavy].cards[0];
            slices[heavy].odds -= 1 - slices[light].odds;
            if (heavy > next)
                break;
        }
    return true;
}

static inline uint64_t spin(const Wheel *wheel, Chance *chance)
{
    uint64_t bits, scaled;
    do {
        bits = next_64(chance);
        scaled = (bits >> 32) * wheel->size;
    } while ((uint32_t)scaled < wheel->ruled_out);
    const Slice *slice = &wheel->slices[scaled >> 32];
    return slice->cards[(uint32_t)bits >= slice->odds * 0x1p32];
}

/* After a clash all seats draw again. If only the last one did, the first would be favoured. */
static inline bool try_to_seat(Dealer *dealer, const Wheel *wheels, int count, int lane,
                               Chance *chance)
{
    uint64_t chosen[MOST_PLAYERS], taken = 0;
    for (int at = 0; at < count; at++) {
        chosen[at] = spin(&wheels[at], chance);
        if (chosen[at] & taken)
            return false;
        taken |= chosen[at];
    }
    uint64_t left = dealer->spot->deck;
    for (int at = 0; at < count; at++) {
        int column = wheels[at].seat->first_column;
        for (uint64_t cards = chosen[at]; cards; cards &= cards - 1) {
            const uint64_t card = cards & (0 - cards);
            dealer->cards[column++][lane] = (uint8_t)count_bits(left & (card - 1));
            left ^= card;
        }
    }
    return true;
}

static inline bool sample_body(const Spot *spot, uint64_t seed, uint64_t trials, uint64_t attempts,
                               Figures *figures)
{
    Dealer dealer;
    Chance chance;
    prepare_dealer(&dealer, spot);
    seed_chance(&chance, seed);

    Wheel wheels[MOST_PLAYERS];
    int ranges = 0;
    bool ready = true;
    for (int seat = 0; seat < spot->seats; seat++)
        if (spot->holdings[seat].option_count)
            ready &= build_wheel(&wheels[ranges++], &spot->holdings[seat], &dealer.seats[seat]);

    uint64_t tried = 0;
    while (ready && trials && tried < attempts) {
        const int wanted = trials < LANES ? (int)trials : LANES;
        int lanes = ranges ? 0 : wanted;
        tried += (uint64_t)lanes;
        memset(dealer.cards, 0, (size_t)dealer.range_columns * LANES);
        for (; lanes < wanted && tried < attempts; tried++)
            lanes += try_to_seat(&dealer, wheels, ranges, lanes, &chance);
        for (int column = dealer.range_columns; column < dealer.columns; column++)
            draw_column(&chance, (uint16_t)(dealer.deck_size - column), dealer.cards[column]);
        play_draws(&dealer, lanes, figures);
        trials -= (uint64_t)lanes;
    }
    figures->attempts += (double)tried;
    while (ranges--)
        free(wheels[ranges].slices);
    return ready;
}

TUNED(sample,
      (const Spot *spot, uint64_t seed, uint64_t trials, uint64_t attempts, Figures *figures),
      (spot, seed, trials, attempts, figures))
