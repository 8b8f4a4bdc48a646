#include "batch.h"

#include <string.h>

enum { NOT_A_CARD = 0xFF };

/* Read as unsigned, a negative number is out of range too. Swapped, a card is the top byte. */
#define NARROW(type)                                                                               \
    for (size_t at = 0; at < count; at++) {                                                        \
        type item;                                                                                 \
        memcpy(&item, from + (ptrdiff_t)at * stride, sizeof item);                                 \
        const int shift = swapped ? 8 * ((int)sizeof item - 1) : 0;                                \
        const type card = (type)(item >> shift & 63);                                              \
        to[at * spacing] = item == (type)(card << shift) ? (uint8_t)card : NOT_A_CARD;             \
    }

static inline void narrow(const char *restrict from, ptrdiff_t stride, int item_size, bool swapped,
                          size_t count, uint8_t *restrict to, size_t spacing)
{
    if (item_size == 1)
        NARROW(uint8_t)
    else if (item_size == 2)
        NARROW(uint16_t)
    else if (item_size == 4)
        NARROW(uint32_t)
    else
        NARROW(uint64_t)
}

static bool is_packed(const Rows *rows)
{
    return rows->item_stride == rows->item_size &&
           rows->row_stride == rows->width * rows->item_size;
}

static inline bool pack_rows_body(const Rows *rows, size_t first, size_t count, uint8_t *cards)
{
    const char *from = rows->start + (ptrdiff_t)first * rows->row_stride;
    const size_t width = (size_t)rows->width;
    /* With the sizes spelled out, the compiler makes vector code for NumPy's usual types. */
    if (is_packed(rows) && !rows->swapped && rows->item_size == 8)
        narrow(from, 8, 8, false, count * width, cards, 1);
    else if (is_packed(rows) && !rows->swapped && rows->item_size == 4)
        narrow(from, 4, 4, false, count * width, cards, 1);
    else
        for (int column = 0; column < rows->width; column++)
            narrow(from + column * rows->item_stride, rows->row_stride, rows->item_size,
                   rows->swapped, count, cards + column, width);
    return true;
}

TUNED(pack_rows, (const Rows *rows, size_t first, size_t count, uint8_t *cards),
      (rows, first, count, cards))

static inline size_t rank_packed(const uint8_t *cards, size_t count, int width, uint16_t *strengths)
{
    for (size_t row = 0; row < count; row++, cards += width) {
        uint64_t word = EMPTY_WORD, suits = 0, sum = 0;
        for (int at = 0; at < width; at++) {
            const uint8_t card = cards[at];
            if (card >= DECK_SIZE)
                return row;
            word += CARD_WORDS[card];
            suits |= CARD_SUITS[card];
            sum += CARD_SUITS[card];
        }
        if (sum != suits) /* A repeated card carries. */
            return row;
        strengths[row] = rank_word(&RANKINGS[USUAL_RANKING], width, word, suits);
    }
    return count;
}

static size_t rank_block(const uint8_t *cards, size_t count, int width, uint16_t *strengths)
{
#ifdef HAS_AVX2_PATH
    if (use_avx2 && count == BLOCK && rank_block_avx2(cards, width, strengths))
        return count;
#endif
    return width == 7 ? rank_packed(cards, count, 7, strengths)
                      : rank_packed(cards, count, width, strengths);
}

size_t rank_rows(const Rows *rows, uint16_t *strengths)
{
    uint8_t packed[BLOCK * MOST_CARDS + OVERREAD] = {0};
    for (size_t first = 0; first < rows->count; first += BLOCK) {
        const size_t left = rows->count - first, count = left < BLOCK ? left : BLOCK;
        const uint8_t *cards = packed;
        if (rows->item_size == 1 && is_packed(rows) && left >= BLOCK + OVERREAD)
            cards = (const uint8_t *)rows->start + first * (size_t)rows->width;
        else
            pack_rows(rows, first, count, packed);
        const size_t ranked = rank_block(cards, count, rows->width, strengths + first);
        if (ranked < count)
            return first + ranked;
    }
    return rows->count;
}
