/* Dividing the pot, for many deals side by side. */
#ifndef TALLY_H
#define TALLY_H

#include "odds.h"

/* Few enough lanes that a strip's sums fit in 32 bits. */
enum { LANES = 128, VECTOR = 16, FEW_SEATS = 3 };

/* With room to write a whole vector from any lane, which spares loops their slow last steps. */
typedef int16_t Strip[LANES + VECTOR];

static inline int whole_vectors(int lanes) { return (lanes + VECTOR - 1) & -VECTOR; }

/* Finds each lane's best strength, and what each seat that has it gets of `units`. */
static inline void divide(const Strip *restrict strengths, int seats, int lanes, int16_t units,
                          int16_t *restrict best, int16_t *restrict each)
{
    Strip winners;
    for (int lane = 0; lane < lanes; lane++) {
        best[lane] = strengths[0][lane];
        winners[lane] = 1;
        each[lane] = units;
    }
    for (int seat = 1; seat < seats; seat++) {
        const int16_t *strength = strengths[seat];
        for (int lane = 0; lane < lanes; lane++) {
            int16_t level = (int16_t)(winners[lane] + (strength[lane] == best[lane]));
            winners[lane] = strength[lane] > best[lane] ? 1 : level;
            best[lane] = strength[lane] > best[lane] ? strength[lane] : best[lane];
        }
    }
    for (int16_t sharing = 2; sharing <= seats; sharing++) {
        const int16_t part = (int16_t)(units / sharing);
        for (int lane = 0; lane < lanes; lane++)
            each[lane] = winners[lane] == sharing ? part : each[lane];
    }
}

static inline void add_shares(const int16_t *restrict shares, const int16_t *restrict ways,
                              int lanes, double weight, SeatTally *seat)
{
    int32_t wins = 0, paid = 0, units = 0;
    for (int lane = 0; lane < lanes; lane++) {
        wins += (int16_t)(-(shares[lane] == POT)) * ways[lane];
        paid += (int16_t)(-(shares[lane] != 0)) * ways[lane];
        units += shares[lane] * ways[lane];
    }
    /* A comparison in a vector gives -1 for true, so those two sums come out negative. */
    seat->wins -= weight * wins;
    seat->ties -= weight * (paid - wins);
    seat->units += weight * units;
}

static inline void add_weighted(SeatTally *sum, const SeatTally *part, double weight)
{
    sum->wins += weight * part->wins;
    sum->ties += weight * part->ties;
    sum->units += weight * part->units;
    sum->squares += weight * part->squares;
}

static inline void add_by_hand(const int16_t *shares, const uint16_t *hands, int lanes,
                               Tally *tally)
{
    for (int lane = 0; lane < lanes; lane++) {
        const int units = shares[lane];
        const SeatTally won = {units == POT, units && units < POT, units, units * units};
        add_weighted(&tally->hands[hands[lane]].won, &won, 1);
        tally->hands[hands[lane]].total++;
    }
}

/* With few seats and no low, one pass counts each seat's deals by how many share them. `seats` must
   be a constant, so that the sums stay in registers. As in `add_shares`, they come out negative. */
static inline void add_few_seats(const Strip *restrict high, const int16_t *restrict ways,
                                 int lanes, const int seats, double weight, bool with_squares,
                                 Tally *tally)
{
    int32_t alone[FEW_SEATS] = {0}, with_one[FEW_SEATS] = {0}, with_all = 0;
    for (int lane = 0; lane < lanes; lane++) {
        int16_t best = high[0][lane], winners = 0;
        for (int seat = 1; seat < seats; seat++)
            best = high[seat][lane] > best ? high[seat][lane] : best;
        for (int seat = 0; seat < seats; seat++)
            winners += high[seat][lane] == best;
        with_all += (int16_t)(-(winners == seats)) * ways[lane];
        for (int seat = 0; seat < seats; seat++) {
            const int16_t won = (int16_t)(-(high[seat][lane] == best)) & ways[lane];
            alone[seat] += (int16_t)(-(winners == 1)) * won;
            if (seats > 2)
                with_one[seat] += (int16_t)(-(winners == 2)) * won;
        }
    }
    double deals = -with_all;
    for (int seat = 0; seat < seats; seat++) {
        const double wins = -alone[seat], halves = -with_one[seat], splits = -with_all;
        const double half = POT / 2, part = POT / seats;
        const double squares = wins * POT * POT + halves * half * half + splits * part * part;
        const SeatTally sums = {wins, halves + splits, wins * POT + halves * half + splits * part,
                                with_squares ? squares : 0};
        add_weighted(&tally->seats[seat], &sums, weight);
        deals += wins + halves / 2;
    }
    tally->total += weight * deals;
}

/* Adds `lanes` deals, each of which happens in `ways[lane]` ways, times `weight`. Lanes up to the
   next whole vector are read too, so their ways must be 0, whatever else they hold. Squares are for
   single deals only, and so is `hands`: the first seat's hand in each lane, or NULL. */
static inline void add_deals(const Spot *spot, const Strip *high, const Strip *low,
                             const int16_t *ways, int lanes, double weight, bool with_squares,
                             const uint16_t *hands, Tally *tally)
{
    Strip best, each, best_low, each_low, shares;
    const int padded = whole_vectors(lanes);
    if (spot->seats > 1 && spot->seats <= FEW_SEATS && !spot->low && !hands) {
        if (spot->seats == 2)
            add_few_seats(high, ways, padded, 2, weight, with_squares, tally);
        else
            add_few_seats(high, ways, padded, 3, weight, with_squares, tally);
        return;
    }
    divide(high, spot->seats, padded, POT, best, each);
    if (spot->low) {
        divide(low, spot->seats, padded, POT / 2, best_low, each_low);
        for (int lane = 0; lane < padded; lane++) {
            each[lane] = best_low[lane] ? each[lane] >> 1 : each[lane];
            each_low[lane] = best_low[lane] ? each_low[lane] : 0;
        }
    }
    for (int seat = 0; seat < spot->seats; seat++) {
        for (int lane = 0; lane < padded; lane++)
            shares[lane] = each[lane] & -(high[seat][lane] == best[lane]);
        if (spot->low)
            for (int lane = 0; lane < padded; lane++)
                shares[lane] += each_low[lane] & -(low[seat][lane] == best_low[lane]);
        add_shares(shares, ways, padded, weight, &tally->seats[seat]);
        if (hands && seat == 0)
            add_by_hand(shares, hands, lanes, tally);
        if (with_squares) {
            uint32_t squares = 0;
            for (int lane = 0; lane < lanes; lane++)
                squares += (uint32_t)(shares[lane] * shares[lane]);
            tally->seats[seat].squares += squares;
        }
    }

    int32_t deals = 0;
    for (int lane = 0; lane < padded; lane++)
        deals += ways[lane];
    tally->total += weight * deals;
    if (spot->seats == 1) {
        int32_t finishes[CATEGORIES] = {0};
        for (int lane = 0; lane < lanes; lane++)
            finishes[category_of(spot->high, high[0][lane])] += ways[lane];
        for (int category = 0; category < CATEGORIES; category++)
            tally->categories[category] += weight * finishes[category];
    }
}

#endif
