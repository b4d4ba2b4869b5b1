#include "study/tune.h"
#include "base/text.h"
#include "cli/study.h"
#include "store/text_file.h"

#include <math.h>
#include <string.h>

#define USUAL_TOLERANCE 0.01 // for a share; for a mean, twice this share of the target

// popt makes these NULL if they are given without a name.
static const char *maximize = "", *minimize = "";
static const char *typed_target, *tolerance, *top, *winner_path;
static int even;

static const struct poptOption own_options[] = {
    INCLUDE_OPTIONS(vary_options),
    {"target", 0, POPT_ARG_STRING, &typed_target, 0,
     "the outcome and share to reach, or a metric and its mean", "NAME=VALUE"},
    {"even", 0, POPT_ARG_NONE, &even, 0, "or give both sides the same score", NULL},
    {"tolerance", 0, POPT_ARG_STRING, &tolerance, 0,
     "how near counts as close (default 1% for a share)", "T"},
    {"maximize", 0, POPT_ARG_STRING | POPT_ARGFLAG_OPTIONAL, &maximize, 0,
     "make the most of this instead (default: the first outcome)", "NAME"},
    {"minimize", 0, POPT_ARG_STRING | POPT_ARGFLAG_OPTIONAL, &minimize, 0, "or the least", "NAME"},
    {"top", 0, POPT_ARG_STRING, &top, 0, "how many to offer (default 3)", "N"},
    POPT_TABLEEND};

static bool read_target(Arena *arena, const Layout *layout, const char *target, Goal *goal,
                        DaybreakError *error) {
    const char *equals = strrchr(target, '=');
    const char *name = equals ? arena_format(arena, "%.*s", (int)(equals - target), target) : NULL;
    if (!read_measure(arena, layout, "--target", name, &goal->measure, error))
        return false;
    bool is_share = goal->measure.is_share;
    if (!parse_amount(equals ? equals + 1 : target, &goal->target) ||
        (is_share && (goal->target < 0 || goal->target > 1)))
        return fail(error, DAYBREAK_BAD_INPUT, "--target cannot be '%s'. Write it as %s=%s.",
                    printable(arena, target, 80), goal->measure.name,
                    is_share ? "0.5, or with 50%" : "2.5");
    goal->tolerance =
        is_share ? USUAL_TOLERANCE : USUAL_TOLERANCE * fmax(1, 2 * fabs(goal->target));
    if (is_share)
        return read_share("--tolerance", tolerance, &goal->tolerance, error);
    return !tolerance || (parse_number(tolerance, &goal->tolerance) && goal->tolerance > 0) ||
           fail(error, DAYBREAK_BAD_INPUT, "--tolerance cannot be '%s'. Give a number above 0.",
                printable(arena, tolerance, 80));
}

static bool read_goal(Arena *arena, const Layout *layout, Goal *goal, DaybreakError *error) {
    bool most = !maximize || *maximize, least = !minimize || *minimize;
    if (most + least + even + (typed_target != NULL) != 1)
        return fail(error, DAYBREAK_BAD_INPUT,
                    "Give one goal: --even, --target %s=50%%, --maximize or --minimize.",
                    layout->outcomes[0].name);
    *goal = (Goal){most ? MAXIMIZE : least ? MINIMIZE : HIT_TARGET, .is_even = even};
    if (goal->aim == HIT_TARGET)
        return read_target(arena, layout, even ? "score=50%" : typed_target, goal, error);
    return read_measure(arena, layout, most ? "--maximize" : "--minimize",
                        most ? maximize : minimize, &goal->measure, error);
}

static bool play(Runner *runner, const DaybreakScenario *const *scenarios, int count, Study *study,
                 DaybreakError *error) {
    (void)count;
    TunePlan plan = {scenarios[0], study_flags.varied};
    uint64_t offers = 3;
    Output trial = {0}; // so that a file that cannot be written is refused before the search
    bool is_read = read_goal(&study->arena, &plan.scenario->layout, &plan.goal, error) &&
                   read_count("--top", top, 1, 100, &offers, error) &&
                   (!winner_path || output_begin(&trial, winner_path, shared.force, error));
    output_end(&trial);
    plan.offers = (int)offers;
    return is_read && study_tune(runner, &plan, study, error);
}

static void put_winner(FILE *out, const void *study) {
    Arena arena = {0};
    const char *changes = text_in(find_array(study, "/offers", "changes"), 1);
    fprintf(out, "# %s, tuned: %s\n%s", fact_text(study, "scenario_name"),
            *changes ? printable(&arena, changes, 1000) : "no change", fact_text(study, "winner"));
    arena_free(&arena);
}

static bool write_winner(const Study *study, DaybreakError *error) {
    if (winner_path && !*fact_text(study, "winner"))
        return fail(error, DAYBREAK_FAILED, "Nothing can be offered, so --write wrote nothing.");
    Output output = {0};
    if (winner_path && output_begin(&output, winner_path, shared.force, error) &&
        write_text_file(&output, put_winner, study, error))
        fprintf(stderr, "Scenario file: %s\n", printable(&output.arena, output.path, 4096));
    output_end(&output);
    return !error->status;
}

static bool tune(const char *const *arguments, DaybreakError *error) {
    if (winner_path && shared.output && is_same_place(winner_path, shared.output))
        return fail(error, DAYBREAK_BAD_INPUT,
                    "--write and -o name the same file. One is for the scenario and the other for "
                    "the result, so give each its own.");
    return spares_arguments(winner_path, arguments, error) &&
           run_study(&(StudyCommand){"tune", own_options, play, true, write_winner}, arguments,
                     error);
}

const Command tune_command = {
    "tune",
    46,
    "Search for the smallest change that reaches a target, or for the best plan",
    "SCENARIO",
    1,
    1,
    "daybreak tune dog-soldiers --vary 'squad.*.rep' --target survived=50% --write harder.yaml\n"
    "daybreak tune firefight --vary sides.army.tactic --maximize",
    (const struct poptOption[]){INCLUDE_OPTIONS(own_options),
                                {"write", 0, POPT_ARG_STRING, &winner_path, 0,
                                 "write the best offer as a scenario", "FILE"},
                                INCLUDE_OPTIONS(study_options),
                                POPT_TABLEEND},
    tune,
};
