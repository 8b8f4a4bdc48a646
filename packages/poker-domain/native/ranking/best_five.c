/* Which five cards play. */
#include "ranking.h"

static int list_highest_first(uint64_t cards, uint8_t *list)
{
    int count = count_bits(cards);
    for (int at = count; cards; cards &= cards - 1)
        list[--at] = (uint8_t)lowest_bit(cards);
    return count;
}

/* Tries each five in turn, those with more of the board first, until one is as strong as `goal`. */
static uint16_t search(const Ranking *ranking, uint64_t hole, uint64_t board, bool two_from_hand,
                       int goal, uint64_t *five)
{
    uint8_t cards[DECK_SIZE];
    int shared = list_highest_first(board, cards);
    int count = shared + list_highest_first(hole, cards + shared);
    int first_three_end = two_from_hand ? shared : count;
    int best = -1;

    for (int a = 0; a < first_three_end; a++)
        for (int b = a + 1; b < first_three_end; b++)
            for (int c = b + 1; c < first_three_end; c++)
                for (int d = two_from_hand ? shared : c + 1; d < count; d++)
                    for (int e = d + 1; e < count; e++) {
                        const uint8_t chosen[] = {cards[a], cards[b], cards[c], cards[d], cards[e]};
                        uint64_t word = EMPTY_WORD, suits = 0, mask = 0;
                        for (int at = 0; at < 5; at++) {
                            word += CARD_WORDS[chosen[at]];
                            suits |= CARD_SUITS[chosen[at]];
                            mask |= UINT64_C(1) << chosen[at];
                        }
                        int strength = rank_word(ranking, 5, word, suits);
                        if (strength > best) {
                            best = strength;
                            *five = mask;
                        }
                        if (best == goal)
                            return (uint16_t)best;
                    }
    return (uint16_t)best;
}

/* Returns the strength by one lookup, or -1 if no table covers these cards. */
static int look_up(const Ranking *ranking, uint64_t cards, bool two_from_hand)
{
    const int size = count_bits(cards);
    if (two_from_hand || size > MOST_CARDS || !ranking->by_ranks[size - 5])
        return -1;
    return rank_word(ranking, size, EMPTY_WORD + word_of(cards), suits_of(cards));
}

uint16_t best_five(const Ranking *ranking, uint64_t hole, uint64_t board, bool two_from_hand,
                   uint64_t *five)
{
    const int goal = look_up(ranking, hole | board, two_from_hand);
    return search(ranking, hole, board, two_from_hand, goal, five);
}

uint16_t best_strength(const Ranking *ranking, uint64_t hole, uint64_t board, bool two_from_hand)
{
    uint64_t five;
    const int found = look_up(ranking, hole | board, two_from_hand);
    return found < 0 ? search(ranking, hole, board, two_from_hand, -1, &five) : (uint16_t)found;
}

void arrange(const Ranking *ranking, int strength, uint64_t five, int cards[5])
{
    for (int at = 0; at < 5; at++) {
        int card = SUITS * (int)(ranking->outlines[strength] >> 4 * at & 15) + SUITS - 1;
        while (card % SUITS && !(five >> card & 1))
            card--;
        five ^= UINT64_C(1) << card;
        cards[at] = card;
    }
}
