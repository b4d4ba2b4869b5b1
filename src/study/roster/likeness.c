#include "study/roster/likeness.h"

#include "base/text.h"
#include "engine/digest.h"
#include "study/index.h"

#include <math.h>

static void add_figures(Makeup *makeup, uint64_t hash, int count) {
    while (count-- > 0 && makeup->size < MAX_PROFILED)
        makeup->figures[makeup->size++] = hash;
}

Makeup makeup_of(const DaybreakScenario *scenario) {
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    Band band = band_of(&arena, scenario, 0);
    Makeup makeup = {0};
    add_figures(&makeup, hash_text(text_at(band.owner, "class")), number_at(band.owner, "size"));
    FOR_EACH_CHILD (figure, band.figures) {
        uint64_t hash = 0;
        FOR_EACH_CHILD (field, figure)
            if (!same_name(field->key, "count"))
                hash += mix(hash_text(field->key), hash_text(value_text(&arena, field)));
        add_figures(&makeup, hash, number_at(figure, "count"));
    }
    return makeup;
}

static double share_unmatched(const Makeup *first, const Makeup *second) {
    uint32_t matched = 0;
    for (int i = 0; i < first->size; i++)
        for (int other = 0; other < second->size; other++)
            if (!(matched >> other & 1) && first->figures[i] == second->figures[other]) {
                matched |= 1U << other;
                break;
            }
    return 1 - __builtin_popcount(matched) / fmax(1, fmax(first->size, second->size));
}

bool stay_different(const Makeup *first_was, const Makeup *second_was, const Makeup *first,
                    const Makeup *second) {
    if (first_was->size < second_was->size)
        return stay_different(second_was, first_was, second, first);
    bool was_far_larger = 2 * first_was->size >= 3 * second_was->size;
    bool keeps_its_lead = first->size * first->size * second_was->size >=
                          second->size * second->size * first_was->size;
    return (!was_far_larger || keeps_its_lead) &&
           2 * share_unmatched(first, second) >= share_unmatched(first_was, second_was) - 1e-9;
}
