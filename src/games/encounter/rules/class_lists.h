// The rolls that say who turns up: How Many, and the footnotes of the class lists.
#pragma once

#include "games/encounter/load/model.h"
#include "lanes/lanes.h"

// 1/2d6 rounds up.
INLINE Lanes half_die(Lanes die) {
    return (Lanes)(die + 1) >> 1;
}

// The size of a contact, from that of the band that meets it.
INLINE Lanes how_many(const ByteTable *table, Lanes die, Lanes band) {
    return higher_of(band + look_up(table, half_die(die)) - HOW_MANY_BIAS, 1);
}

// Whether a figure has the Rep of its row's footnote, whose chance is 1 to `on`.
INLINE Mask footnote_applies(Lanes die, Lanes on) {
    return at_most(die, on);
}
