/* Four hands to a vector, eight bytes to a hand. Flushes wait, so that no branch is mispredicted.
 */
#include "batch.h"

#ifdef HAS_AVX2_PATH
#include <immintrin.h>

enum { LAG = 16, AHEAD = 4096 }; /* In rows, and in bytes. */
enum { ZERO = 0x80 };            /* As an index, this makes a byte shuffle give 0. */

typedef struct {
    __m256i turns[4];     /* Spread two rows over eight bytes each, turned by 0 to 3 cards. */
    __m256i key_bytes[4]; /* Each byte of the ranks' keys. */
    __m256i padding;      /* ZERO in the bytes after a hand's cards. */
} Shuffles;

AVX2 static __m256i twice(const uint8_t bytes[16])
{
    return _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)bytes));
}

AVX2 static Shuffles shuffles_for(int width)
{
    Shuffles shuffles;
    uint8_t bytes[16];
    for (int turn = 0; turn < 4; turn++) {
        for (int at = 0; at < 16; at++)
            bytes[at] = (uint8_t)(at % 8 < width ? at / 8 * width + (at % 8 + turn) % width : ZERO);
        shuffles.turns[turn] = twice(bytes);
        for (int rank = 0; rank < 16; rank++)
            bytes[rank] = (uint8_t)(RANK_KEYS[rank] >> 8 * turn);
        shuffles.key_bytes[turn] = twice(bytes);
    }
    shuffles.padding = _mm256_and_si256(shuffles.turns[0], _mm256_set1_epi8((char)ZERO));
    return shuffles;
}

AVX2 static __m256i sum_of(__m256i table, __m256i indices)
{
    return _mm256_sad_epu8(_mm256_shuffle_epi8(table, indices), _mm256_setzero_si256());
}

/* Gives each hand's word, as in ranking.h, and adds its faults to `faults`. */
AVX2 static __m256i four_words(const uint8_t *cards, int width, const Shuffles *with,
                               __m256i *faults)
{
    const __m256i rows =
        _mm256_loadu2_m128i((const __m128i *)(cards + 2 * width), (const __m128i *)cards);
    const __m256i hands = _mm256_shuffle_epi8(rows, with->turns[0]);
    const __m256i padded = _mm256_or_si256(hands, with->padding);

    /* Any two of seven cards meet in one of three turns. */
    __m256i bad = _mm256_subs_epu8(hands, _mm256_set1_epi8(DECK_SIZE - 1));
    for (int turn = 1; turn < 4; turn++)
        bad = _mm256_or_si256(
            bad, _mm256_cmpeq_epi8(padded, _mm256_shuffle_epi8(rows, with->turns[turn])));
    *faults = _mm256_or_si256(*faults, bad);

    const __m256i ranks = _mm256_and_si256(_mm256_srli_epi16(padded, 2), _mm256_set1_epi8(15));
    const __m256i indices = _mm256_or_si256(ranks, with->padding);
    __m256i word = _mm256_set1_epi64x(EMPTY_WORD);
    for (int byte = 0; byte < 4; byte++)
        word = _mm256_add_epi64(
            word, _mm256_slli_epi64(sum_of(with->key_bytes[byte], indices), 32 + 8 * byte));

    const __m256i suits = _mm256_and_si256(padded, _mm256_set1_epi8((char)(ZERO | 3)));
    const __m256i clubs_and_diamonds = sum_of(_mm256_set1_epi32(0x00001001), suits);
    const __m256i hearts_and_spades = sum_of(_mm256_set1_epi32(0x10010000), suits);
    word = _mm256_add_epi64(word, clubs_and_diamonds);
    return _mm256_add_epi64(word, _mm256_slli_epi64(hearts_and_spades, 8));
}

AVX2 bool rank_block_avx2(const uint8_t *cards, int width, uint16_t *restrict strengths)
{
    const Shuffles shuffles = shuffles_for(width);
    const Ranking ranking = RANKINGS[USUAL_RANKING];
    const Hash hash = HASHES[width - 5];
    const uint16_t *by_ranks = ranking.by_ranks[width - 5];
    uint64_t words[BLOCK];
    uint16_t flushes[BLOCK];
    size_t flush_count = 0;
    __m256i faults = _mm256_setzero_si256();

    /* The lookups trail the vector work, so that the processor does both at once. */
    for (int row = 0; row < BLOCK + LAG; row += 4) {
        if (row < BLOCK) {
            _mm_prefetch((const char *)((uintptr_t)(cards + row * width) + AHEAD), _MM_HINT_T0);
            const __m256i four = four_words(cards + row * width, width, &shuffles, &faults);
            _mm256_storeu_si256((__m256i *)(words + row), four);
            flushes[flush_count] = (uint16_t)row;
            flush_count += !_mm256_testz_si256(four, _mm256_set1_epi64x(FLUSH_BITS));
        }
        for (int at = row - LAG; row >= LAG && at < row - LAG + 4; at++)
            strengths[at] = by_ranks[slot_of(hash, key_in(words[at]))];
    }
    if (!_mm256_testz_si256(faults, faults))
        return false;

    uint16_t rows[BLOCK];
    size_t row_count = 0;
    for (size_t at = 0; at < flush_count; at++)
        for (int row = flushes[at]; row < flushes[at] + 4; row++) {
            rows[row_count] = (uint16_t)row;
            row_count += (words[row] & FLUSH_BITS) != 0;
        }
    for (size_t at = 0; at < row_count; at++) {
        const int row = rows[at];
        uint64_t suits = 0;
        /* Another thread may have changed the cards since they were checked. */
        for (int card = 0; card < width; card++)
            suits |= CARD_SUITS[cards[row * width + card] & 63];
        strengths[row] = ranking.by_flush[flush_ranks(words[row], suits)];
    }
    return true;
}
#endif
