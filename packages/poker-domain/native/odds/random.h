/* Random numbers: SplitMix64 one at a time, and xoshiro128++ for a whole column at once. */
#ifndef CHANCE_H
#define CHANCE_H

#include "tally.h"

enum { STREAMS = LANES / 2 };

typedef struct {
    uint64_t counter;
    uint32_t a[STREAMS], b[STREAMS], c[STREAMS], d[STREAMS];
} Chance;

static inline uint64_t next_64(Chance *chance)
{
    uint64_t bits = chance->counter += UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

static inline void seed_chance(Chance *chance, uint64_t seed)
{
    /* Scramble first, or close seeds could count through the same numbers. */
    chance->counter = seed;
    chance->counter = next_64(chance);
    for (int stream = 0; stream < STREAMS; stream++) {
        uint64_t first = next_64(chance), second = next_64(chance);
        chance->a[stream] = (uint32_t)first;
        chance->b[stream] = (uint32_t)(first >> 32);
        chance->c[stream] = (uint32_t)second;
        chance->d[stream] = (uint32_t)(second >> 32);
    }
}

static inline uint32_t rotate(uint32_t bits, int by) { return bits << by | bits >> (32 - by); }

static inline void next_column(Chance *restrict chance, uint32_t *restrict bits)
{
    for (int stream = 0; stream < STREAMS; stream++) {
        const uint32_t a = chance->a[stream], b = chance->b[stream];
        const uint32_t c = chance->c[stream] ^ a, d = chance->d[stream] ^ b;
        bits[stream] = rotate(a + chance->d[stream], 7) + a;
        chance->a[stream] = a ^ d;
        chance->b[stream] = b ^ c;
        chance->c[stream] = c ^ b << 9;
        chance->d[stream] = rotate(d, 11);
    }
}

/* Fills a column with numbers below `limit`. Sixteen bits times the limit is uniform in its upper
   half once a few lower halves are ruled out; if any lane has one, the column is drawn again. */
static inline void draw_column(Chance *chance, uint16_t limit, uint8_t *restrict draws)
{
    const uint16_t ruled_out = (uint16_t)(65536 % limit);
    union {
        uint32_t streams[STREAMS];
        uint16_t lanes[LANES];
    } bits;
    uint16_t lowest;
    do {
        next_column(chance, bits.streams);
        lowest = UINT16_MAX;
        for (int lane = 0; lane < LANES; lane++) {
            const uint16_t lower = (uint16_t)(bits.lanes[lane] * limit);
            lowest = lower < lowest ? lower : lowest;
        }
    } while (lowest < ruled_out);
    for (int lane = 0; lane < LANES; lane++)
        bits.lanes[lane] = (uint16_t)((uint32_t)bits.lanes[lane] * limit >> 16);
    for (int lane = 0; lane < LANES; lane++)
        draws[lane] = (uint8_t)bits.lanes[lane];
}

#endif
