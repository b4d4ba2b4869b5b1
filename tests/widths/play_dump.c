// Plays a dump from standard input with the kernel that -DKERNEL names, and says whether every
// cell comes out the same. It needs only the C library, so it builds for other machines.
#include "dump.h"
#include "games/batch.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef KERNEL
#define KERNEL play_night_scalar
#endif
Kernel KERNEL;

static void *read_part(size_t size) {
    void *part = malloc(size);
    if (!part || fread(part, size, 1, stdin) != 1)
        abort();
    return part;
}

int main(void) {
    Dump dump;
    if (fread(&dump, sizeof dump, 1, stdin) != 1)
        return 2;
    void *model = read_part(dump.model_size);
    MetricCells *metrics = read_part(sizeof *metrics * dump.metric_count);
    int64_t *expected = read_part(sizeof *expected * dump.cell_count);
    int64_t *cells = calloc(dump.cell_count, sizeof *cells);
    KERNEL(&(Batch){model, metrics, (int)dump.metric_count, DUMP_SEED, DUMP_FIRST_TRIAL,
                    dump.trials, .cells = cells});
    puts(cells && !memcmp(cells, expected, sizeof *cells * dump.cell_count) ? "same" : "different");
    free(cells);
    free(expected);
    free(metrics);
    free(model);
    return 0;
}
