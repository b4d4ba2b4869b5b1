// After a few trials most cells are still 0, and a study folds thousands of such runs.
#pragma once

#include <stdint.h>

// The first cell from `i` on that is not 0, or else `end`.
static inline int next_counted(const int64_t *cells, int i, int end) {
    enum { STRIDE = 8 };
    for (int64_t any = 0; i + STRIDE <= end && !cells[i]; i += STRIDE) {
        for (int j = 0; j < STRIDE; j++)
            any |= cells[i + j];
        if (any)
            break;
    }
    while (i < end && !cells[i])
        i++;
    return i;
}

#define FOR_EACH_COUNTED(i, cells, size)                                                           \
    for (int i = 0; (i = next_counted(cells, i, size)) < (size); i++)
