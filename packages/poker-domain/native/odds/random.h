/* Random numbers: SplitMix64 one at a time, and xoshiro128++ for a whole column at once. */
#ifndef RANDOM_H
#define RANDOM_H

#include "tally.h"

enum { STREAMS = LANES / 2 };

typedef struct {
    uint64_t counter;
    uint32_t a[STREAMS], b[STREAMS], c[STREAMS], d[STREAMS];
} Generator;

static inline uint64_t next_64(Generator *generator)
{
    uint64_t bits = generator->counter += UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

static inline void seed_generator(Generator *generator, uint64_t seed)
{
    /* Scramble first, or close seeds could count through the same numbers. */
    generator->counter = seed;
    generator->counter = next_64(generator);
    for (int stream = 0; stream < STREAMS; stream++) {
        uint64_t first = next_64(generator), second = next_64(generator);
        generator->a[stream] = (uint32_t)first;
        generator->b[stream] = (uint32_t)(first >> 32);
        generator->c[stream] = (uint32_t)second;
        generator->d[stream] = (uint32_t)(second >> 32);
    }
}

static inline uint32_t rotate(uint32_t bits, int by) { return bits << by | bits >> (32 - by); }

static inline void next_column(Generator *restrict generator, uint32_t *restrict bits)
{
    for (int stream = 0; stream < STREAMS; stream++) {
        const uint32_t a = generator->a[stream], b = generator->b[stream];
        const uint32_t c = generator->c[stream] ^ a, d = generator->d[stream] ^ b;
        bits[stream] = rotate(a + generator->d[stream], 7) + a;
        generator->a[stream] = a ^ d;
        generator->b[stream] = b ^ c;
        generator->c[stream] = c ^ b << 9;
        generator->d[stream] = rotate(d, 11);
    }
}

/* Fills a column with numbers below `limit`. Sixteen bits times the limit is uniform in its upper
   half once a few lower halves are ruled out; if any lane has one, the column is drawn again. */
static inline void draw_column(Generator *generator, uint16_t limit, uint8_t *restrict draws)
{
    const uint16_t rejected_below = (uint16_t)(65536 % limit);
    union {
        uint32_t streams[STREAMS];
        uint16_t lanes[LANES];
    } bits;
    uint16_t lowest;
    do {
        next_column(generator, bits.streams);
        lowest = UINT16_MAX;
        for (int lane = 0; lane < LANES; lane++) {
            const uint16_t lower = (uint16_t)(bits.lanes[lane] * limit);
            lowest = lower < lowest ? lower : lowest;
        }
    } while (lowest < rejected_below);
    for (int lane = 0; lane < LANES; lane++)
        bits.lanes[lane] = (uint16_t)((uint32_t)bits.lanes[lane] * limit >> 16);
    for (int lane = 0; lane < LANES; lane++)
        draws[lane] = (uint8_t)bits.lanes[lane];
}

#endif
