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

static Measure plain_measure(const Layout *layout, int index) {
    bool is_outcome = index < layout->outcome_count;
    return (Measure){index, measure_name(layout, index),
                     is_outcome ? layout->outcomes[index].phrase : "",
                     is_outcome || layout->metrics[index - layout->outcome_count].is_share};
}

// In a game with no draws each trial is a yes or a no, which has exact intervals.
static Measure score_measure(const Layout *layout) {
    Measure score = {measure_count(layout), "score", "", true, .whole = 1};
    for (int i = 0; i < layout->outcome_count; i++)
        if (layout->outcomes[i].score == SCORES_HALF)
            score.whole = SCORES_A_WIN;
    for (int i = 0; i < layout->outcome_count; i++) {
        Score own = layout->outcomes[i].score;
        score.weights[i] = own == SCORES_A_WIN ? score.whole : (int)own;
    }
    return score;
}

// Returns the first part that is not an outcome, or NULL.
static const char *read_sum(Arena *arena, const Layout *layout, const char *const *names,
                            const char *text, Measure *sum) {
    *sum = (Measure){measure_count(layout), "", "", true, .whole = 1};
    for (char *rest = arena_copy(arena, text), *part; (part = strsep(&rest, "+"));) {
        int outcome = find_name(part, names, layout->outcome_count);
        if (outcome < 0)
            return part;
        sum->weights[outcome] = 1;
        sum->name = arena_format(arena, "%s%s%s", sum->name, *sum->name ? "+" : "", names[outcome]);
    }
    return NULL;
}

bool read_measure(Arena *arena, const Layout *layout, const char *option, const char *name,
                  Measure *measure, DaybreakError *error) {
    const char *names[MAX_MEASURES + 1];
    int count = measure_count(layout);
    for (int i = 0; i < count; i++)
        names[i] = measure_name(layout, i);
    names[count] = "score";
    int found = name ? find_name(name, names, count + 1) : 0;
    if (found >= 0) {
        *measure = found < count ? plain_measure(layout, found) : score_measure(layout);
        measure->is_default = !name;
        return true;
    }
    if (!strchr(name, '+'))
        return fail(error, DAYBREAK_BAD_INPUT, "%s: there is no outcome or metric '%s'. %s", option,
                    printable(arena, name, 80), suggest_name(arena, name, names, count + 1));
    const char *wrong = read_sum(arena, layout, names, name, measure);
    return !wrong ||
           fail(error, DAYBREAK_BAD_INPUT, "%s: only outcomes add up, and '%s' is not one. %s",
                option, printable(arena, wrong, 80),
                suggest_name(arena, wrong, names, layout->outcome_count));
}

const char *score_formula(Arena *arena, const Layout *layout) {
    const char *formula = layout->outcomes[0].name;
    for (int i = 1; i < layout->outcome_count; i++)
        if (layout->outcomes[i].score > SCORES_NOTHING)
            formula = arena_format(arena, "%s plus %s%s", formula,
                                   layout->outcomes[i].score == SCORES_HALF ? "half of " : "",
                                   layout->outcomes[i].name);
    return formula;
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
    RELEASE_AT_END(release_arena, &arena);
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
}
