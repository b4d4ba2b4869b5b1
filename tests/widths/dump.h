// A dump is this header, a model, its MetricCells, and the cells that its trials should count.
#pragma once

#include <stdint.h>

#define DUMP_SEED 0x123456789ABCDEF
#define DUMP_FIRST_TRIAL 0xFFFFFF00 // so that trial numbers cross 32 bits

typedef struct {
    uint32_t trials, model_size, metric_count, cell_count;
} Dump;
