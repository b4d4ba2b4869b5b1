// What keeps two bands different while a roster is evened out.
#pragma once

#include "study/tree.h"

enum { MAX_PROFILED = 32 };

// A hash of each of a band's figures.
typedef struct {
    int size;
    uint64_t figures[MAX_PROFILED];
} Makeup;

// Of the band in the first place.
Makeup makeup_of(const DaybreakScenario *scenario);
// Whether two bands have kept half their difference: in the share of figures that have no double in
// the other, and, where one was half as large again as the other, in the ratio of their sizes.
bool stay_different(const Makeup *first_was, const Makeup *second_was, const Makeup *first,
                    const Makeup *second);
