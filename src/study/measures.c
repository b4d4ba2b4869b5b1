#include "study/measures.h"

#include "base/error.h"
#include "base/text.h"

#include <string.h>

int measure_count(const Layout *layout) {
    return layout->outcome_count + layout->metric_count;
}

const char *measure_name(const Layout *layout, int measure) {
    return measure < layout->outcome_count ? layout->outcomes[measure].name
                                           : layout->metrics[measure - layout->outcome_count].name;
}

bool is_share_measure(const Layout *layout, int measure) {
    int metric = measure - layout->outcome_count;
    return metric < 0 || (layout->metrics[metric].least == 0 && layout->metrics[metric].most == 1);
}

int find_measure(const Layout *layout, const char *option, const char *name, DaybreakError *error) {
    const char *names[MAX_MEASURES];
    for (int i = 0; i < measure_count(layout); i++)
        names[i] = measure_name(layout, i);
    int found = name ? find_name(name, names, measure_count(layout)) : 0;
    Arena arena = {0};
    if (found < 0)
        fail(error, DAYBREAK_BAD_INPUT, "%s: there is no outcome or metric '%s'. %s", option,
             printable(&arena, name, 80), suggest_name(&arena, name, names, measure_count(layout)));
    arena_free(&arena);
    return found;
}

static void match_outcomes(const Layout *base, const Layout *other, int *own) {
    unsigned matched = 0;
    for (int m = 0; m < base->outcome_count; m++) {
        own[m] = other->outcome_count - 1;
        while (own[m] >= 0 && !same_name(other->outcomes[own[m]].name, base->outcomes[m].name))
            own[m]--;
        matched |= own[m] >= 0 ? 1U << own[m] : 0;
    }
    for (int m = 0; m < base->outcome_count; m++)
        for (int i = 0; own[m] < 0 && i < other->outcome_count; i++)
            if (!(matched >> i & 1)) {
                own[m] = i;
                matched |= 1U << i;
            }
}

const char *after_side(const char *name, const char *side) {
    size_t length = strlen(side);
    return !strncmp(name, side, length) && (!name[length] || name[length] == '.') ? name + length
                                                                                  : NULL;
}

void match_measures(const Layout *base, const Layout *other, int own[MAX_MEASURES]) {
    const char *names[MAX_METRICS];
    for (int i = 0; i < other->metric_count; i++)
        names[i] = other->metrics[i].name;
    match_outcomes(base, other, own);
    Arena arena = {0};
    for (int m = base->outcome_count; m < measure_count(base); m++) {
        // One that may be negative is the first side's lead, and would change its sign.
        bool is_reversed = own[0] == 1 && base->metrics[m - base->outcome_count].least < 0;
        own[m] = is_reversed ? -1 : find_name(measure_name(base, m), names, other->metric_count);
        for (int side = 0; own[m] < 0 && side < base->outcome_count; side++) {
            const char *rest = after_side(measure_name(base, m), measure_name(base, side));
            if (rest && own[side] >= 0)
                own[m] =
                    find_name(arena_format(&arena, "%s%s", measure_name(other, own[side]), rest),
                              names, other->metric_count);
        }
    }
    arena_free(&arena);
}
