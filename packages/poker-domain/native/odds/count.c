/* Exact odds by counting boards rather than dealing them.

   Without flushes, a showdown depends on ranks alone: 6,175 boards stand for 1.7 million, and one
   count serves every seating of hands with the same ranks. Flushes are then a correction for each
   suit, which depends only on which cards are of that suit: its pattern. Seatings have few
   patterns among them, so each pattern is counted once, times the weight of all that share it. */
#include "boards.h"

#include <stdlib.h>
#include <string.h>

enum { CODE_BITS = 6 };

typedef struct {
    uint64_t code;
    double weight;
    uint32_t slot;
    int suit;
    uint64_t hands[MOST_PLAYERS]; /* A seating that has this pattern. */
    SeatTally correction;         /* To the first seat's sums, in one such seating. */
} Pattern;

/* What the sums by hand need to know of a seating. */
typedef struct {
    double weight;
    uint16_t hand, pattern_count, patterns[SUITS];
} Seating;

/* A pattern's code has CODE_BITS for each seat, and above them which kind of suit it is. Its top
   bit says that some seat may make a flush in the suit. */
static const uint64_t MAY_FLUSH = UINT64_C(1) << 63;
typedef struct {
    uint64_t suits[SUITS];
} Codes;

typedef struct {
    uint16_t *index; /* Open addressing: 0 is free, else a pattern's number. */
    int index_bits;
    Pattern *patterns;
    int pattern_count;
    Seating *seatings; /* NULL unless there are sums by hand. */
    int seating_count;
    Codes *codes[MOST_PLAYERS];
    int flush_suits[SUITS], flush_suit_count;
    size_t groups[MOST_PLAYERS];
    uint64_t hands[MOST_PLAYERS], some_seating[MOST_PLAYERS];
    double weight;
    Boards boards;
} Counter;

/* For each suit, a bit for each of the hand's different ranks: is that rank held in the suit? A
   flush needs a hole card of the suit for each card on the board that is of another. */
static inline Codes codes_of(const Spot *spot, uint64_t hand, int seat)
{
    Codes codes;
    for (int suit = 0; suit < SUITS; suit++) {
        const int held = count_bits(hand >> suit & CLUBS);
        const int others_shown = count_bits(spot->board & ~(CLUBS << suit));
        codes.suits[suit] = held >= others_shown ? MAY_FLUSH : 0;
    }
    for (int bit = CODE_BITS * seat; hand; bit++) {
        const int rank_at = lowest_bit(hand) & -SUITS;
        for (int suit = 0; suit < SUITS; suit++)
            codes.suits[suit] |= (hand >> (rank_at + suit) & 1) << bit;
        hand &= ~(UINT64_C(15) << rank_at);
    }
    return codes;
}

/* Suits are of one kind if they have the same ranks on the board, and in the deck. */
static inline Codes sort_suits(Counter *counter, const Spot *spot)
{
    Codes kinds;
    uint64_t deck = spot->deck;
    for (int seat = 0; seat < spot->seats; seat++)
        deck |= spot->holdings[seat].known;
    for (int suit = 0; suit < SUITS; suit++) {
        int kind = 0;
        while ((deck >> kind ^ deck >> suit) & CLUBS ||
               (spot->board >> kind ^ spot->board >> suit) & CLUBS)
            kind++;
        kinds.suits[suit] = (uint64_t)kind << CODE_BITS * MOST_PLAYERS;
        if (count_bits(spot->board >> suit & CLUBS) + counter->boards.to_come >= 3)
            counter->flush_suits[counter->flush_suit_count++] = suit;
    }
    return kinds;
}

/* Adds to the weight of the pattern with this code, and returns the pattern's place. */
static inline int note_pattern(Counter *counter, uint64_t code, int suit, double weight)
{
    uint32_t slot = (uint32_t)(code * UINT64_C(0x9E3779B97F4A7C15) >> (64 - counter->index_bits));
    for (; counter->index[slot]; slot = (slot + 1) & ((1u << counter->index_bits) - 1)) {
        Pattern *pattern = &counter->patterns[counter->index[slot] - 1];
        if (pattern->code == code) {
            pattern->weight += weight;
            return counter->index[slot] - 1;
        }
    }
    Pattern *pattern = &counter->patterns[counter->pattern_count++];
    counter->index[slot] = (uint16_t)counter->pattern_count;
    pattern->code = code;
    pattern->weight = weight;
    pattern->slot = slot;
    pattern->suit = suit;
    memcpy(pattern->hands, counter->hands, sizeof pattern->hands);
    return counter->pattern_count - 1;
}

/* Goes through the seatings of the current groups, and notes their weight and their patterns. */
static void seat_from(Counter *counter, int seat, uint64_t taken, double weight, const Codes *codes)
{
    const Spot *spot = counter->boards.spot;
    const Holding *holding = &spot->holdings[seat];
    const size_t *span = &holding->group_starts[counter->groups[seat]];
    for (size_t at = span[0]; at < span[1]; at++) {
        const Option option = holding->options[at];
        if (option.cards & taken)
            continue;
        counter->hands[seat] = holding->known | option.cards;
        const double share = weight * option.weight;
        Codes joined;
        for (int suit = 0; suit < SUITS; suit++)
            joined.suits[suit] = codes->suits[suit] | counter->codes[seat][at].suits[suit];
        if (seat + 1 < spot->seats) {
            seat_from(counter, seat + 1, taken | option.cards, share, &joined);
            continue;
        }
        if (counter->weight == 0)
            memcpy(counter->some_seating, counter->hands, sizeof counter->hands);
        counter->weight += share;
        Seating seating = {.weight = share};
        for (int turn = 0; turn < counter->flush_suit_count; turn++) {
            const int suit = counter->flush_suits[turn];
            if (joined.suits[suit] & MAY_FLUSH)
                seating.patterns[seating.pattern_count++] =
                    (uint16_t)note_pattern(counter, joined.suits[suit], suit, share);
        }
        if (counter->seatings) {
            seating.hand = (uint16_t)hand_index(counter->hands[0]);
            counter->seatings[counter->seating_count++] = seating;
        }
    }
}

/* Moves the counted boards to `tally`, times `weight`. Returns the first seat's sums without it. */
static inline HandTally move_tally(Boards *boards, double weight, Tally *tally)
{
    Tally *counted = &boards->tally;
    const HandTally first = {counted->seats[0], counted->total};
    tally->total += weight * counted->total;
    counted->total = 0;
    for (int seat = 0; seat < boards->spot->seats; seat++) {
        add_weighted(&tally->seats[seat], &counted->seats[seat], weight);
        counted->seats[seat] = (SeatTally){0};
    }
    for (int category = 0; boards->spot->seats == 1 && category < CATEGORIES; category++) {
        tally->categories[category] += weight * counted->categories[category];
        counted->categories[category] = 0;
    }
    return first;
}

static inline void add_seatings_by_hand(Counter *counter, HandTally plain, Tally *tally)
{
    for (int at = 0; at < counter->seating_count; at++) {
        const Seating *seating = &counter->seatings[at];
        SeatTally won = plain.won;
        for (int turn = 0; turn < seating->pattern_count; turn++)
            add_weighted(&won, &counter->patterns[seating->patterns[turn]].correction, 1);
        add_weighted(&tally->hands[seating->hand].won, &won, seating->weight);
        tally->hands[seating->hand].total += seating->weight * plain.total;
    }
}

static inline void count_span(Counter *counter, const Spot *spot, uint64_t start, uint64_t stop,
                              Tally *tally)
{
    const Codes kinds = sort_suits(counter, spot);
    size_t ranked[MOST_PLAYERS]; /* The group whose plain strengths each seat has. */
    memset(ranked, 0xFF, sizeof ranked);

    for (uint64_t step = start; step < stop; step++) {
        uint64_t rest = step;
        for (int seat = spot->seats - 1; seat >= 0; seat--) {
            counter->groups[seat] = rest % spot->holdings[seat].group_count;
            rest /= spot->holdings[seat].group_count;
        }
        counter->weight = 0;
        counter->pattern_count = counter->seating_count = 0;
        seat_from(counter, 0, 0, 1, &kinds);
        if (!counter->pattern_count && counter->weight == 0)
            continue;

        uint64_t left = spot->deck;
        for (int seat = 0; seat < spot->seats; seat++) {
            if (ranked[seat] != counter->groups[seat])
                rank_plainly(&counter->boards, seat, counter->some_seating[seat]);
            ranked[seat] = counter->groups[seat];
            left &= ~counter->some_seating[seat];
        }
        count_plain(&counter->boards, left);
        const HandTally plain = move_tally(&counter->boards, counter->weight, tally);
        for (int at = 0; at < counter->pattern_count; at++) {
            Pattern *pattern = &counter->patterns[at];
            count_flushes(&counter->boards, pattern->hands, pattern->suit);
            pattern->correction = move_tally(&counter->boards, pattern->weight, tally).won;
            counter->index[pattern->slot] = 0;
        }
        add_seatings_by_hand(counter, plain, tally);
    }
}

static inline bool count_body(const Spot *spot, uint64_t start, uint64_t stop, Tally *tally)
{
    /* Clearing all of it would take a tenth of a heads-up count. */
    Counter *counter = malloc(sizeof *counter);
    if (!counter)
        return false;
    memset(counter, 0, offsetof(Counter, boards));
    size_t seatings = 1;
    bool ready = true;
    for (int seat = 0; seat < spot->seats; seat++) {
        const Holding *holding = &spot->holdings[seat];
        Codes *codes = counter->codes[seat] = malloc(holding->option_count * sizeof *codes);
        ready &= codes != NULL;
        for (size_t at = 0; codes && at < holding->option_count; at++)
            codes[at] = codes_of(spot, holding->known | holding->options[at].cards, seat);
        seatings *= holding->largest_group;
    }
    /* The index has at least twice the room that the patterns can need. */
    while ((size_t)1 << counter->index_bits < 2 * SUITS * seatings)
        counter->index_bits++;
    counter->index = calloc((size_t)1 << counter->index_bits, sizeof *counter->index);
    counter->patterns = malloc(SUITS * seatings * sizeof *counter->patterns);
    ready &= counter->index && counter->patterns;
    if (spot->by_hand)
        ready &= (counter->seatings = malloc(seatings * sizeof *counter->seatings)) != NULL;

    if (ready) {
        prepare_boards(&counter->boards, spot, stop - start);
        count_span(counter, spot, start, stop, tally);
    }
    for (int seat = 0; seat < spot->seats; seat++)
        free(counter->codes[seat]);
    free(counter->seatings);
    free(counter->patterns);
    free(counter->index);
    free(counter);
    return ready;
}

TUNED(count, (const Spot *spot, uint64_t start, uint64_t stop, Tally *tally),
      (spot, start, stop, tally))
