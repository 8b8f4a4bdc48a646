/* Playing out many deals side by side, for both sampling and walking.

   Each unknown card has a column, with a lane for each deal. A column first holds draws: places
   among the cards that the columns before it have left. Any draws in range make a legal deal, and
   each deal comes from exactly one choice of draws. */
#ifndef DEALER_H
#define DEALER_H

#include "omaha.h"
#include "tally.h"
#include "wild.h"

/* The cards of one seat, or of the board. */
typedef struct {
    uint64_t word, suits; /* Of the known cards. */
    uint8_t ranks[MOST_CARDS];
    Cards cards[MOST_CARDS];
    int known, first_column, columns;
} Part;

typedef struct {
    const Spot *spot;
    int deck_size, columns, range_columns;
    uint64_t words[LARGEST_DECK], suits[LARGEST_DECK],
        bits[LARGEST_DECK]; /* By place in the deck. */
    uint8_t ranks[LARGEST_DECK];
    Part seats[MOST_PLAYERS], board;
    uint8_t cards[LARGEST_DECK][LANES];
    Strip high[MOST_PLAYERS], low[MOST_PLAYERS], ways;
} Dealer;

static inline void assign_columns(Dealer *dealer, Part *part, uint64_t known, int size)
{
    part->known = list_ranks(known, part->ranks);
    for (int at = 0; known; known &= known - 1)
        part->cards[at++] = card_at(lowest_bit(known), dealer->spot->wild);
    const Cards all = join_all(part->cards, part->known);
    part->word = all.word;
    part->suits = all.suits;
    part->first_column = dealer->columns;
    part->columns = size - part->known;
    dealer->columns += part->columns;
}

/* Seats with a range take the first columns, then come the other seats, then the board. */
static inline void prepare_dealer(Dealer *dealer, const Spot *spot)
{
    *dealer = (Dealer){.spot = spot};
    for (uint64_t deck = spot->deck; deck; deck &= deck - 1) {
        const Cards card = card_at(lowest_bit(deck), spot->wild);
        dealer->words[dealer->deck_size] = card.word;
        dealer->ranks[dealer->deck_size] = (uint8_t)(lowest_bit(deck) / SUITS);
        dealer->bits[dealer->deck_size] = deck & (0 - deck);
        dealer->suits[dealer->deck_size++] = card.suits;
    }
    for (int with_range = 1; with_range >= 0; with_range--) {
        dealer->range_columns = dealer->columns;
        for (int seat = 0; seat < spot->seats; seat++) {
            const Holding *holding = &spot->holdings[seat];
            if ((holding->option_count > 0) == with_range)
                assign_columns(dealer, &dealer->seats[seat], holding->known, spot->hand_size);
        }
    }
    assign_columns(dealer, &dealer->board, spot->board, spot->board_size);
}

/* Turns draws into places in the whole deck: each steps over the cards drawn before it. */
static inline void draws_to_places(Dealer *dealer)
{
    for (int earlier = dealer->columns - 2; earlier >= 0; earlier--)
        for (int later = earlier + 1; later < dealer->columns; later++) {
            const uint8_t *restrict gone = dealer->cards[earlier];
            uint8_t *restrict place = dealer->cards[later];
            for (int lane = 0; lane < LANES; lane++)
                place[lane] += place[lane] >= gone[lane];
        }
}

static inline void add_words(const Dealer *dealer, const Part *part, uint64_t *restrict words)
{
    const uint8_t (*cards)[LANES] = dealer->cards + part->first_column;
    int column = 0;
    for (; column + 2 <= part->columns; column += 2)
        for (int lane = 0; lane < LANES; lane++)
            words[lane] +=
                dealer->words[cards[column][lane]] + dealer->words[cards[column + 1][lane]];
    if (column < part->columns)
        for (int lane = 0; lane < LANES; lane++)
            words[lane] += dealer->words[cards[column][lane]];
}

static inline uint64_t suits_in_lane(const Dealer *dealer, const Part *part, int lane)
{
    uint64_t suits = part->suits;
    for (int column = 0; column < part->columns; column++)
        suits |= dealer->suits[dealer->cards[part->first_column + column][lane]];
    return suits;
}

static inline void rank_lanes(const Dealer *dealer, const Part *seat, const Ranking *ranking,
                              const uint64_t *restrict words, int16_t *restrict strengths)
{
    const int size = dealer->spot->hand_size + dealer->spot->board_size;
    const Hash hash = HASHES[size - 5];
    const uint16_t *by_ranks = ranking->by_ranks[size - 5];
    /* The few flushes are listed and ranked afterwards, so that no branch is mispredicted. */
    uint8_t flushes[LANES];
    size_t flush_count = 0;
    for (int lane = 0; lane < LANES; lane++) {
        strengths[lane] = (int16_t)by_ranks[slot_of(hash, key_in(words[lane]))];
        flushes[flush_count] = (uint8_t)lane;
        flush_count += (words[lane] & FLUSH_BITS) != 0;
    }
    for (size_t at = 0; ranking->by_flush && at < flush_count; at++) {
        const int lane = flushes[at];
        uint64_t suits =
            suits_in_lane(dealer, seat, lane) | suits_in_lane(dealer, &dealer->board, lane);
        strengths[lane] = (int16_t)ranking->by_flush[flush_ranks(words[lane], suits)];
    }
}

static inline void rank_any_five(Dealer *dealer)
{
    const Spot *spot = dealer->spot;
    uint64_t board[LANES], words[LANES];
    for (int lane = 0; lane < LANES; lane++)
        board[lane] = EMPTY_WORD + dealer->board.word;
    add_words(dealer, &dealer->board, board);
    for (int at = 0; at < spot->seats; at++) {
        const Part *seat = &dealer->seats[at];
        for (int lane = 0; lane < LANES; lane++)
            words[lane] = board[lane] + seat->word;
        add_words(dealer, seat, words);
        rank_lanes(dealer, seat, spot->high, words, dealer->high[at]);
        if (spot->low)
            rank_lanes(dealer, seat, spot->low, words, dealer->low[at]);
    }
}

static inline const uint8_t *ranks_in_lane(const Dealer *dealer, Part *part, int lane)
{
    for (int column = 0; column < part->columns; column++)
        part->ranks[part->known + column] =
            dealer->ranks[dealer->cards[part->first_column + column][lane]];
    return part->ranks;
}

static inline void add_suits(const Dealer *dealer, const Part *part, uint64_t *restrict suits)
{
    for (int lane = 0; lane < LANES; lane++)
        suits[lane] = part->suits;
    for (int column = part->first_column; column < part->first_column + part->columns; column++)
        for (int lane = 0; lane < LANES; lane++)
            suits[lane] |= dealer->suits[dealer->cards[column][lane]];
}

/* As in `rank_lanes`, the flushes are listed first, so that no branch is mispredicted. */
static inline void add_omaha_flushes(Dealer *dealer, int lanes)
{
    uint64_t board[LANES];
    uint8_t suited[LANES], long_suits[LANES], flushes[LANES];
    int suited_count = 0;
    add_suits(dealer, &dealer->board, board);
    for (int lane = 0; lane < lanes; lane++) {
        int found = 0; /* One more than the one suit, if any, with three cards on the board. */
        for (int suit = 0; suit < SUITS; suit++)
            found += (suit + 1) * (count_bits(ranks_in(board[lane], suit)) >= 3);
        long_suits[lane] = (uint8_t)(found - 1);
        suited[suited_count] = (uint8_t)lane;
        suited_count += found > 0;
    }
    for (int seat = 0; seat < dealer->spot->seats; seat++) {
        uint16_t holes[LANES];
        int flush_count = 0;
        for (int at = 0; at < suited_count; at++) {
            const int lane = flushes[flush_count] = suited[at];
            holes[lane] = (uint16_t)ranks_in(suits_in_lane(dealer, &dealer->seats[seat], lane),
                                             long_suits[lane]);
            flush_count += count_bits(holes[lane]) >= 2;
        }
        for (int at = 0; at < flush_count; at++) {
            const int lane = flushes[at];
            const int16_t flush = (int16_t)omaha_flush(dealer->spot->high, holes[lane],
                                                       ranks_in(board[lane], long_suits[lane]));
            int16_t *best = &dealer->high[seat][lane];
            *best = flush > *best ? flush : *best;
        }
    }
}

static inline void rank_two_from_hand(Dealer *dealer, int lanes)
{
    const Spot *spot = dealer->spot;
    for (int lane = 0; lane < lanes; lane++) {
        OmahaBoard high, low;
        const uint8_t *shown = ranks_in_lane(dealer, &dealer->board, lane);
        rank_board(spot->high, shown, &high);
        if (spot->low)
            rank_board(spot->low, shown, &low);
        for (int seat = 0; seat < spot->seats; seat++) {
            const uint8_t *held = ranks_in_lane(dealer, &dealer->seats[seat], lane);
            dealer->high[seat][lane] = omaha_plain(&high, held, spot->hand_size);
            if (spot->low)
                dealer->low[seat][lane] = omaha_plain(&low, held, spot->hand_size);
        }
    }
    add_omaha_flushes(dealer, lanes);
}

static inline void rank_wild_any_five(Dealer *dealer)
{
    const Spot *spot = dealer->spot;
    const int size = spot->hand_size + spot->board_size;
    uint64_t board[LANES] = {0}, board_suits[LANES], words[LANES], suits[LANES];
    add_words(dealer, &dealer->board, board);
    add_suits(dealer, &dealer->board, board_suits);
    for (int at = 0; at < spot->seats; at++) {
        const Part *seat = &dealer->seats[at];
        for (int lane = 0; lane < LANES; lane++)
            words[lane] = board[lane] + dealer->board.word + seat->word;
        add_words(dealer, seat, words);
        add_suits(dealer, seat, suits);
        for (int lane = 0; lane < LANES; lane++) {
            const Cards hand = {words[lane], suits[lane] | board_suits[lane]};
            dealer->high[at][lane] = (int16_t)rank_wild(spot->high, size, hand);
        }
    }
}

static inline const Cards *cards_in_lane(const Dealer *dealer, Part *part, int lane)
{
    for (int column = 0; column < part->columns; column++) {
        const int place = dealer->cards[part->first_column + column][lane];
        part->cards[part->known + column] = (Cards){dealer->words[place], dealer->suits[place]};
    }
    return part->cards;
}

/* Two hole cards play with three of the board in Omaha, and with all of it in pineapple. */
static inline void rank_wild_two_from_hand(Dealer *dealer, int lanes)
{
    const Spot *spot = dealer->spot;
    for (int lane = 0; lane < lanes; lane++) {
        const Cards *board = cards_in_lane(dealer, &dealer->board, lane);
        const Cards whole = join_all(board, BOARD_SIZE);
        Cards triples[TRIPLES];
        list_triples(board, triples);
        for (int seat = 0; seat < spot->seats; seat++) {
            const Cards *hole = cards_in_lane(dealer, &dealer->seats[seat], lane);
            const int best =
                spot->two_from_hand
                    ? rank_wild_pairs(spot->high, 5, hole, spot->hand_size, triples, TRIPLES)
                    : rank_wild_pairs(spot->high, MOST_CARDS, hole, spot->hand_size, &whole, 1);
            dealer->high[seat][lane] = (int16_t)best;
        }
    }
}

static inline const uint16_t *index_first_hands(const Dealer *dealer, int lanes, uint16_t *hands)
{
    const Part *seat = &dealer->seats[0];
    for (int lane = 0; lane < lanes; lane++) {
        uint64_t hand = dealer->spot->holdings[0].known;
        for (int column = 0; column < seat->columns; column++)
            hand |= dealer->bits[dealer->cards[seat->first_column + column][lane]];
        hands[lane] = (uint16_t)hand_index(hand);
    }
    return hands;
}

/* Plays the first `lanes` deals. The other lanes must hold draws in range too. */
static inline void play_draws(Dealer *dealer, int lanes, Tally *tally)
{
    const Spot *spot = dealer->spot;
    draws_to_places(dealer);
    if (spot->must_discard || (spot->wild && spot->two_from_hand))
        rank_wild_two_from_hand(dealer, lanes);
    else if (spot->wild)
        rank_wild_any_five(dealer);
    else if (spot->two_from_hand)
        rank_two_from_hand(dealer, lanes);
    else
        rank_any_five(dealer);
    for (int lane = 0; lane < LANES; lane++)
        dealer->ways[lane] = lane < lanes;
    uint16_t room[LANES];
    const uint16_t *hands = tally->hands ? index_first_hands(dealer, lanes, room) : NULL;
    add_deals(spot, dealer->high, dealer->low, dealer->ways, lanes, 1, true, hands, tally);
}

#endif
