/* Ranking the rows of an array. */
#ifndef BATCH_H
#define BATCH_H

#include "ranking.h"

typedef struct {
    const char *start;
    size_t count;
    int width, item_size;
    ptrdiff_t row_stride, item_stride;
    bool swapped;
} Rows;

/* Rows are ranked a block at a time, as packed bytes. */
enum { BLOCK = 1024, OVERREAD = 16 };

/* Returns the index of the first bad row, or `rows->count` if there is none. */
size_t rank_rows(const Rows *rows, uint16_t *strengths);

/* Ranks a whole block, and may read OVERREAD bytes past it. Returns false if a row is bad. */
bool rank_block_avx2(const uint8_t *cards, int width, uint16_t *strengths);

#endif
