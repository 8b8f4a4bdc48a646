/* Which five cards play. */
#include "ranking.h"

static int list_highest_first(uint64_t cards, uint8_t *list)
{
    int count = count_bits(cards);
    for (int at = count; cards; cards &= cards - 1)
        list[--at] = (uint8_t)lowest_bit(cards);
    return count;
}

uint16_t best_five(const Ranking *ranking, uint64_t hole, uint64_t board, bool two_from_hand,
                   uint64_t *five)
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
                    }
    return (uint16_t)best;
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
