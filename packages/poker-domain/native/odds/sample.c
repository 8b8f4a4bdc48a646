/* Estimated odds, from deals that are independent of each other. */
#include "dealer.h"
#include "random.h"

#include <stdlib.h>
#include <string.h>

/* Walker's alias method: pick a bucket evenly, then one of its two options by their odds. */
typedef struct {
    uint64_t cards[2];
    double odds; /* Of the first. */
} Bucket;

typedef struct {
    Bucket *buckets;
    uint32_t size, rejected_below;
    const Part *seat;
} AliasTable;

static bool build_alias_table(AliasTable *table, const Holding *holding, const Part *seat)
{
    const uint32_t size = (uint32_t)holding->option_count;
    Bucket *buckets = malloc(size * sizeof *buckets);
    *table = (AliasTable){buckets, size, (0 - size) % size, seat};
    if (!buckets)
        return false;

    double total = 0;
    for (uint32_t at = 0; at < size; at++)
        total += holding->options[at].weight;
    for (uint32_t at = 0; at < size; at++) {
        const Option option = holding->options[at];
        buckets[at] = (Bucket){{option.cards, option.cards}, option.weight * size / total};
    }
    /* Heavy options top up the light ones. One that this leaves light is topped up in its turn. */
    uint32_t heavy = 0;
    for (uint32_t next = 0; next < size; next++)
        for (uint32_t light = next; buckets[light].odds < 1; light = heavy) {
            while (heavy < size && buckets[heavy].odds < 1)
                heavy++;
            if (heavy == size)
                return true;
            buckets[light].cards[1] = buckets[heavy].cards[0];
            buckets[heavy].odds -= 1 - buckets[light].odds;
            if (heavy > next)
                break;
        }
    return true;
}

static inline uint64_t draw_option(const AliasTable *table, Generator *generator)
{
    uint64_t bits, scaled;
    do {
        bits = next_64(generator);
        scaled = (bits >> 32) * table->size;
    } while ((uint32_t)scaled < table->rejected_below);
    const Bucket *bucket = &table->buckets[scaled >> 32];
    return bucket->cards[(uint32_t)bits >= bucket->odds * 0x1p32];
}

/* After a clash all seats draw again. If only the last one did, the first would be favoured. */
static inline bool try_to_seat(Dealer *dealer, const AliasTable *tables, int count, int lane,
                               Generator *generator)
{
    uint64_t chosen[MOST_PLAYERS], taken = 0;
    for (int at = 0; at < count; at++) {
        chosen[at] = draw_option(&tables[at], generator);
        if (chosen[at] & taken)
            return false;
        taken |= chosen[at];
    }
    uint64_t left = dealer->spot->deck;
    for (int at = 0; at < count; at++) {
        int column = tables[at].seat->first_column;
        for (uint64_t cards = chosen[at]; cards; cards &= cards - 1) {
            const uint64_t card = cards & (0 - cards);
            dealer->cards[column++][lane] = (uint8_t)count_bits(left & (card - 1));
            left ^= card;
        }
    }
    return true;
}

static inline bool sample_body(const Spot *spot, uint64_t seed, uint64_t trials, uint64_t attempts,
                               Tally *tally)
{
    Dealer dealer;
    Generator generator;
    prepare_dealer(&dealer, spot);
    seed_generator(&generator, seed);

    AliasTable tables[MOST_PLAYERS];
    int ranges = 0;
    bool ready = true;
    for (int seat = 0; seat < spot->seats; seat++)
        if (spot->holdings[seat].option_count)
            ready &=
                build_alias_table(&tables[ranges++], &spot->holdings[seat], &dealer.seats[seat]);

    uint64_t tried = 0;
    while (ready && trials && tried < attempts) {
        const int wanted = trials < LANES ? (int)trials : LANES;
        int lanes = ranges ? 0 : wanted;
        tried += (uint64_t)lanes;
        memset(dealer.cards, 0, (size_t)dealer.range_columns * LANES);
        for (; lanes < wanted && tried < attempts; tried++)
            lanes += try_to_seat(&dealer, tables, ranges, lanes, &generator);
        for (int column = dealer.range_columns; column < dealer.columns; column++)
            draw_column(&generator, (uint16_t)(dealer.deck_size - column), dealer.cards[column]);
        play_draws(&dealer, lanes, tally);
        trials -= (uint64_t)lanes;
    }
    tally->attempts += (double)tried;
    while (ranges--)
        free(tables[ranges].buckets);
    return ready;
}

TUNED(sample, (const Spot *spot, uint64_t seed, uint64_t trials, uint64_t attempts, Tally *tally),
      (spot, seed, trials, attempts, tally))
