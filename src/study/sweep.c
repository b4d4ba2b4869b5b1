// A grid of runs on the same dice.
#include "base/error.h"
#include "base/text.h"
#include "study/kind.h"
#include "study/matrix.h"

#include <string.h>

enum { MAX_CELLS = 250000, MAX_SWEPT = MAX_ARRAY_RANK - 1 };

static const char *const *cell_changes(Arena *arena, const void *dials, int cell) {
    int indices[MAX_DIALS];
    dial_indices(dials, cell, indices);
    return dial_changes(arena, dials, indices);
}

static Axis axis_of(Arena *arena, const Dial *dial) {
    Texts labels = {0};
    for (int i = 0; i < dial->count; i++)
        add_text(arena, &labels, dial->values[i].label);
    return (Axis){dial->name, dial->count, labels.at};
}

// In a matrix a side's name would mislead, since every band takes its place in turn.
static const char *by_seat(Arena *arena, const DaybreakScenario *base, const char *text) {
    for (int side = 0; side < 2; side++) {
        Band band = band_of(arena, base, side);
        const char *rest = band.is_seated ? after_side(text, band.owner->key) : NULL;
        if (rest)
            return arena_format(arena, "%s%s", side ? "second" : "first", rest);
    }
    return text;
}

// The same for each name in a list, or else back from a seat to its side.
static const char *each_by_seat(Arena *arena, const DaybreakScenario *base, const char *list,
                                bool is_back) {
    Texts names = {0};
    for (char *rest = arena_copy(arena, list), *part; (part = strsep(&rest, "+"));) {
        const char *name = is_back ? part : by_seat(arena, base, part);
        for (int m = 0; is_back && m < measure_count(&base->layout); m++)
            if (same_name(by_seat(arena, base, measure_name(&base->layout, m)), part))
                name = measure_name(&base->layout, m);
        add_text(arena, &names, name);
    }
    return join_texts(arena, names, "+");
}

static void name_by_seat(Study *study, const DaybreakScenario *base, const Measure *measure) {
    Arena *arena = &study->arena;
    const char *renamed = measure->whole ? each_by_seat(arena, base, measure->name, false)
                                         : by_seat(arena, base, measure->name);
    for (Array *array = study->arrays; array < study->arrays + study->array_count; array++) {
        Axis *last = &array->axes[array->rank - 1];
        if (strcmp(last->name, "outcome") != 0 && strcmp(last->name, "metric") != 0)
            continue;
        Texts labels = {0};
        for (int i = 0; i < last->size; i++)
            add_text(arena, &labels,
                     strcmp(last->labels[i], measure->name) ? by_seat(arena, base, last->labels[i])
                                                            : renamed);
        last->labels = labels.at;
    }
    const char *side = base->layout.outcomes[0].name;
    add_facts(study, "{ss ss}", "measure", renamed, "score_formula",
              arena_format(arena, "%s%s", by_seat(arena, base, side),
                           fact_text(study, "score_formula") + strlen(side)));
    if (*measure->phrase && renamed != measure->name)
        add_facts(study, "{ss}", "phrase", arena_format(arena, "The %s band wins", renamed));
}

// The bands are not checked as the other dials are: one that cannot take a place leaves its cells
// blank.
static bool list_dials(Arena *arena, StudyInput input, Dials *dials, DaybreakError *error) {
    Dials varied = {0};
    bool is_matrix = is_given(input.given, "matrix");
    bool varies = is_given(input.given, "vary") || is_given(input.given, "vary-together");
    if ((is_matrix &&
         !add_band_dials(arena, input.scenarios, input.scenario_count, dials, error)) ||
        ((!is_matrix || varies) &&
         !add_dials(arena, input.scenarios[0], input.given, &varied, error)))
        return false;
    for (int i = 0; i < varied.count && dials->count < MAX_DIALS; i++)
        dials->at[dials->count++] = varied.at[i];
    if (dials->count > MAX_SWEPT || dial_combinations(dials) > MAX_CELLS)
        return fail(error, DAYBREAK_BAD_INPUT,
                    "That is %.0f cells over %d settings. A sweep takes at most %s cells over %d. "
                    "Try --vary-together, or 'daybreak tune'.",
                    dial_combinations(dials), dials->count, with_commas(arena, MAX_CELLS),
                    MAX_SWEPT);
    return check_dials(input.scenarios[0], &varied, error);
}

// A tenth of a run for each cell, and less in a large grid.
static uint64_t usual_trials(const Game *game, int cells) {
    uint64_t trials = game->usual_trials / 10;
    for (; cells > 300 && trials > game->usual_trials / 1000; cells /= 10)
        trials /= 10;
    return trials > 100 ? trials : 100;
}

static bool play(Runner *runner, StudyInput input, Study *study, DaybreakError *error) {
    Arena *arena = &study->arena;
    const DaybreakScenario *base = input.scenarios[0];
    Dials dials = {0};
    bool is_matrix = is_given(input.given, "matrix");
    if (input.scenario_count > 1 && !is_matrix)
        return fail(error, DAYBREAK_BAD_INPUT,
                    "A sweep takes one scenario, or several with --matrix.");
    Measure measure;
    const char *name = given_text(input.given, "outcome");
    name = is_matrix && name ? each_by_seat(arena, base, name, true) : name;
    if (!read_measure(arena, &base->layout, "--outcome", name, &measure, error) ||
        !list_dials(arena, input, &dials, error))
        return false;
    Variants cells = {base, .count = (int)dial_combinations(&dials), cell_changes, &dials,
                      .measure = measure};
    Sums *sums = new_sums(arena, &cells);
    bool is_whole = play_all(runner, &cells, usual_trials(base->game, cells.count), sums, error);
    int64_t most = 0;
    for (int cell = 0; cell < cells.count; cell++)
        if (sums[cell * sums_per_variant(&cells)].trials > most)
            most = sums[cell * sums_per_variant(&cells)].trials;
    if (is_whole && !most)
        return is_sound(base, cell_changes(arena, &dials, 0), error);
    if (!most || !(is_whole || runner->stopped))
        return false;

    Axis axes[MAX_SWEPT];
    for (int i = 0; i < dials.count; i++)
        axes[i] = axis_of(arena, &dials.at[i]);
    describe_study(study, "sweep", runner, &cells, most);
    add_levels(study, &cells, (SumRows){sums, sums_per_variant(&cells), axes, dials.count});
    if (is_matrix)
        name_by_seat(study, base, &measure);
    const char **illegal = list_illegal(arena, &cells);
    if (illegal)
        add_array(study, "/cells/illegal", "How it breaks the game's limits", OF_TEXTS, axes,
                  dials.count)
            ->texts = illegal;
    return true;
}

static const Option options[] = {
    {"matrix", OPTION_FLAG,
     "play every band of the scenarios against every other, in the first scenario"},
    ALSO(vary_options),
    OUTCOME_OPTION,
    {0}};

const StudyKind sweep_study = {
    {"sweep", 42, "Play a grid of settings, or every band against every other", "SCENARIO...",
     MAX_STUDY_SCENARIOS,
     "daybreak sweep dog-soldiers --vary squad.cooper.rep=3..6 --vary weapons.mp5.impact=1..3\n"
     "daybreak sweep dog-soldiers --vary-together 'hours.*=1..6' --csv\n"
     "daybreak sweep firefight --vary 'sides.*.class'\n"
     "daybreak sweep firefight encounter/bank-raid --matrix",
     options},
    play};
