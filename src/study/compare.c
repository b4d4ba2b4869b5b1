// B minus A, trial by trial on the same dice.
#include "base/error.h"
#include "base/text.h"
#include "scenario/values.h"
#include "study/differences.h"
#include "study/kind.h"

#include <string.h>

#define USUAL_MARGIN 0.002

typedef struct {
    const DaybreakScenario *a, *b; // which may be the same
    const char *const *changes;    // to B, or NULL
    const char *measure;           // or NULL
    // If not 0, play until the difference is clear or is known to be smaller than this.
    double margin;
} ComparePlan;

static const char *const *changes_of(Arena *arena, const void *plan, int variant) {
    (void)arena, (void)variant;
    return ((const ComparePlan *)plan)->changes;
}

// Between a scenario and itself there is nothing to be unsure of.
static Interval no_difference(Sums sums) {
    (void)sums;
    return (Interval){0};
}

static const char *verdict_on(Interval difference, double margin) {
    if (difference.low == 0 && difference.high == 0)
        return "identical";
    if (difference.low > 0 || difference.high < 0)
        return difference.low > 0 ? "higher" : "lower";
    return difference.low > -margin && difference.high < margin ? "within_margin" : "unclear";
}

static bool play_until_clear(Runner *runner, const Variants *pair, double margin, Sums *sums,
                             const Sums *difference, DaybreakError *error) {
    uint64_t ceiling = trial_ceiling(runner);
    for (Round round = {.count = 1}; round.to < ceiling;) {
        round.from = round.to;
        round.to = smaller(next_look(round.from), ceiling);
        round.trials_to_come = round.to;
        if (!play_round(runner, pair, round, sums, error))
            return false;
        if (!difference->trials ||
            strcmp(verdict_on(anytime_difference_of(*difference), margin), "unclear") != 0)
            break;
    }
    return true;
}

static bool has_measure(const Layout *layout, const char *name) {
    for (int m = 0; m < measure_count(layout); m++)
        if (same_name(measure_name(layout, m), name))
            return true;
    return false;
}

static bool can_compare(const Runner *runner, const ComparePlan *plan, const DaybreakScenario *b,
                        const Measure *measure, DaybreakError *error) {
    const Layout *layout = &plan->a->layout;
    for (int m = 0; b->game != plan->a->game && m < layout->outcome_count; m++)
        if (!has_measure(&b->layout, measure_name(layout, m)))
            return fail(
                error, DAYBREAK_BAD_INPUT,
                "A plays %s and B plays %s, with different outcomes. Use 'daybreak run' on each.",
                plan->a->game->name, b->game->name);
    if (plan->margin > 0 && runner->options.precision > 0)
        return fail(
            error, DAYBREAK_BAD_INPUT,
            "--precision is another rule for stopping than --until-clear and --margin. Keep one.");
    if (measure->index < layout->outcome_count || measure->whole == 1)
        return true;
    if (plan->margin > 0)
        return fail(error, DAYBREAK_BAD_INPUT,
                    "--until-clear and --margin need an outcome, and '%s' is %s. Give --trials.",
                    measure->name, measure->whole ? "a mean of wins and draws" : "a metric");
    int own[MAX_MEASURES];
    match_measures(layout, &b->layout, own);
    return measure->whole || own[measure->index] >= 0 ||
           fail(error, DAYBREAK_BAD_INPUT, "--outcome: B has no '%s'.", measure->name);
}

static void add_pairing(Study *study, const Layout *a, const Layout *b) {
    int own[MAX_MEASURES];
    match_measures(a, b, own);
    Array *names = add_array(study, "/scenarios/outcome_in_b", "What B calls the outcome", OF_TEXTS,
                             a->outcome_counts->axes, 1);
    for (int i = 0; i < names->size; i++)
        names->texts[i] = own[i] < 0 ? "" : arena_copy(&study->arena, measure_name(b, own[i]));
}

static const char *name_of_b(Arena *arena, const ComparePlan *plan) {
    Texts changes = {0};
    for (const char *const *change = plan->changes; change && *change; change++)
        add_text(arena, &changes, *change);
    return printable(arena,
                     arena_format(arena, "%s%s%s", plan->b->name, changes.count ? " with " : "",
                                  join_texts(arena, changes, ", ")),
                     1000);
}

static void add_changes(Study *study, Differences differences) {
    if (!differences.paths.count)
        return;
    Axis axis = {"setting", differences.paths.count, differences.paths.at};
    add_array(study, "/changes/a", "Its value in A, as YAML", OF_TEXTS, &axis, 1)->texts =
        differences.before.at;
    add_array(study, "/changes/b", "Its value in B", OF_TEXTS, &axis, 1)->texts =
        differences.after.at;
}

static bool play_plan(Runner *runner, const ComparePlan *plan, Study *study, DaybreakError *error) {
    Arena *arena = &study->arena;
    const DaybreakScenario *a = plan->a;
    Variants pair = {a, plan->b, 1, changes_of, plan, .is_paired = true};
    if (!read_measure(arena, &a->layout, "--outcome", plan->measure, &pair.measure, error))
        return false;
    DaybreakScenario *b = daybreak_scenario_set(plan->b, plan->changes, error);
    RELEASE_AT_END(release_variant, b);
    if (!b || !can_compare(runner, plan, b, &pair.measure, error))
        return false;
    bool is_identical = !strcmp(value_text(arena, b->settings), value_text(arena, a->settings));
    int measure = pair.measure.index, measures = measures_of(&pair);
    Sums *sums = new_sums(arena, &pair), *difference = &sums[DIFFERENCE_SUMS * measures + measure];
    bool is_whole = plan->margin > 0 && !is_identical
                        ? play_until_clear(runner, &pair, plan->margin, sums, difference, error)
                        : play_all(runner, &pair, a->game->usual_trials, sums, error);
    if (!sums->trials || !(is_whole || runner->stopped))
        return false;

    Interval (*estimate)(Sums) = is_identical       ? no_difference
                                 : plan->margin > 0 ? anytime_difference_of
                                                    : difference_of;
    describe_study(study, "compare", runner, &pair, sums->trials);
    describe_setup(study, b, "_b");
    add_facts(study, "{ss ss sf}", "scenario_b_name", name_of_b(arena, plan), "verdict",
              verdict_on(estimate(*difference), plan->margin), "margin", plan->margin);
    if (variance_of(*difference) > 0)
        add_facts(study, "{sf}", "saving",
                  (variance_of(sums[BASE_SUMS * measures + measure]) + variance_of(sums[measure])) /
                      variance_of(*difference));
    add_pairing(study, &a->layout, &b->layout);
    add_changes(study, differences_between(arena, a->settings, b->settings));
    Axis scenarios = {"scenario", 2, CHOICES("A", "B")};
    add_levels(
        study, &pair,
        (SumRows){sums + BASE_SUMS * measures, (OWN_SUMS - BASE_SUMS) * measures, &scenarios, 1});
    add_paired(study, &pair, (SumRows){sums}, estimate);
    return true;
}

static bool play(Runner *runner, StudyInput input, Study *study, DaybreakError *error) {
    const Given *given = input.given;
    ComparePlan plan = {input.scenarios[0], input.scenarios[input.scenario_count - 1],
                        given_list(given, "change"), given_text(given, "outcome"),
                        is_given(given, "until-clear") ? USUAL_MARGIN : 0};
    if (input.scenario_count == 1 && !plan.changes)
        return fail(error, DAYBREAK_BAD_INPUT,
                    "Say what to compare it with: a second scenario, or --change PATH=VALUE.");
    return read_share("--margin", given_text(given, "margin"), &plan.margin, error) &&
           play_plan(runner, &plan, study, error);
}

static const Option options[] = {
    {"change", OPTION_LIST, "change one setting in B alone; may be repeated", "PATH=VALUE"},
    {"until-clear", OPTION_FLAG,
     "play until the difference is clear, or is smaller than the margin; --trials is then a "
     "ceiling"},
    {"margin", OPTION_VALUE,
     "a difference too small to matter (default 0.2%); implies --until-clear", "P"},
    OUTCOME_OPTION,
    {0}};

const StudyKind compare_study = {
    {"compare", 40, "Measure what a change does: B minus A, on the same dice", "A [B]", 2,
     "daybreak compare dog-soldiers --change squad.terry.rep=3\n"
     "daybreak compare old.yaml new.yaml --margin 0.5%",
     options},
    play};
