// What each small change is worth, each on the same dice as the scenario itself.
#include "base/error.h"
#include "base/text.h"
#include "stats/paired.h"
#include "study/kind.h"
#include "study/steps.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    int step;
    double effect; // without its sign
} Ranked;

static const char *const *changes_of(Arena *arena, const void *steps, int index) {
    (void)arena;
    return ((const Step *)steps)[index].changes;
}

static int by_effect(const void *first, const void *second) {
    const Ranked *a = first, *b = second;
    return a->effect != b->effect ? (a->effect < b->effect) - (a->effect > b->effect)
                                  : a->step - b->step;
}

// The test is on the first outcome. A win that only becomes another kind of win, as when a squad
// escapes in place of holding out, is no loss.
static bool backfires(const Layout *layout, const Step *step, const Sums *differences, int steps) {
    int64_t wins_gained = 0;
    for (int i = 0; i < layout->outcome_count; i++)
        wins_gained += layout->outcomes[i].score == SCORES_A_WIN ? differences[i].sum : 0;
    int64_t as_expected = (differences->squares + step->expected * differences->sum) / 2;
    return step->expected * wins_gained < 0 &&
           clearly_lost(as_expected, differences->squares - as_expected, steps);
}

static void add_findings(Study *study, const Runner *runner, const Variants *variants,
                         const Sums *played) {
    Arena *arena = &study->arena;
    int measure = variants->measure.index;
    const Step *steps = variants->context;
    int count = variants->count, each = sums_per_variant(variants);
    int differences = DIFFERENCE_SUMS * measures_of(variants), longest = 0;
    Ranked *order = arena_alloc(arena, sizeof *order * (size_t)count);
    for (int i = 0; i < count; i++) {
        order[i] =
            (Ranked){i, fmax(-1, fabs(mean_of(played[i * each + differences + measure]).value))};
        longest = played[i * each].trials > played[longest * each].trials ? i : longest;
    }
    qsort(order, (size_t)count, sizeof *order, by_effect);
    Texts names = {0};
    for (int i = 0; i < count; i++)
        add_text(arena, &names, steps[order[i].step].name);
    Axis axis = {"step", count, names.at};
    Array *paths = add_array(study, "/steps/path", "The setting", OF_TEXTS, &axis, 1);
    Array *froms = add_array(study, "/steps/from", "Its value in the scenario", OF_TEXTS, &axis, 1);
    Array *tos = add_array(study, "/steps/to", "Its value after the step", OF_TEXTS, &axis, 1);
    Array *subjects =
        add_array(study, "/steps/subject", "What opposite steps share", OF_TEXTS, &axis, 1);
    Array *directions = add_array(study, "/steps/direction", "1 up or added, -1 down or removed",
                                  OF_COUNTS, &axis, 1);
    Array *expected = add_array(study, "/steps/expected",
                                "What it should do to the first outcome: 1, -1, or 0 if unknown",
                                OF_COUNTS, &axis, 1);
    Array *flags = add_array(study, "/steps/backfires", "1 if it clearly does the opposite",
                             OF_COUNTS, &axis, 1);
    Sums *sorted = new_sums(arena, variants);
    for (int i = 0; i < count; i++) {
        const Step *step = &steps[order[i].step];
        memcpy(sorted + i * each, played + order[i].step * each, sizeof *sorted * (size_t)each);
        paths->texts[i] = step->path;
        froms->texts[i] = step->from;
        tos->texts[i] = step->to;
        subjects->texts[i] = step->subject;
        directions->counts[i] = step->direction;
        expected->counts[i] = step->expected;
        flags->counts[i] =
            backfires(&variants->base->layout, step, sorted + i * each + differences, count);
    }
    const char **illegal = list_illegal(arena, variants);
    Array *reasons = illegal ? add_array(study, "/steps/illegal", "How it breaks the game's limits",
                                         OF_TEXTS, &axis, 1)
                             : NULL;
    for (int i = 0; reasons && i < count; i++)
        reasons->texts[i] = illegal[order[i].step];
    const Sums *base = played + longest * each + BASE_SUMS * measures_of(variants);
    describe_study(study, "rank", runner, variants, base->trials);
    add_levels(study, variants, (SumRows){base});
    add_paired(study, variants, (SumRows){sorted, each, &axis, 1}, difference_of);
}

static bool play(Runner *runner, StudyInput input, Study *study, DaybreakError *error) {
    const DaybreakScenario *base = input.scenarios[0];
    const char *const *paths = given_list(input.given, "only");
    bool rulings = is_given(input.given, "rulings");
    Measure measure;
    read_measure(&study->arena, &base->layout, "--outcome", given_text(input.given, "outcome"),
                 &measure, error);
    for (const char *const *only = paths; only && *only; only++)
        if (!find_node(base->settings, *only))
            fail(error, DAYBREAK_BAD_INPUT,
                 "--only: the scenario has no '%s'. 'daybreak check' prints what it has.",
                 printable(&study->arena, *only, 120));
    if (error->status)
        return false;
    Steps steps = list_steps(&study->arena, base, rulings, paths);
    if (!steps.count)
        return fail(error, DAYBREAK_BAD_INPUT,
                    "There is no number or switch there to step. Try 'daybreak sweep'.");
    Variants variants = {base,     .count = steps.count, changes_of,
                         steps.at, .is_paired = true,    .measure = measure};
    Sums *sums = new_sums(&study->arena, &variants);
    if (!play_all(runner, &variants, base->game->usual_trials / (rulings ? 10 : 25), sums, error))
        return false;
    add_facts(study, "{si}", "rulings", rulings);
    add_findings(study, runner, &variants, sums);
    return true;
}

static const Option options[] = {
    {"rulings", OPTION_FLAG, "switch each ruling instead"},
    {"only", OPTION_LIST,
     "step each number, switch and choice under this path instead; may be repeated", "PATH"},
    OUTCOME_OPTION,
    {0}};

const StudyKind rank_study = {
    {"rank", 44, "Find what each Rep, weapon, attribute or ruling is worth", "SCENARIO", 1,
     "daybreak rank dog-soldiers\n"
     "daybreak rank dog-soldiers --rulings\n"
     "daybreak rank firefight --only sides.army --outcome army.dead --all",
     options},
    play};
