// How one side should play: the best plan that a search finds, as the few changes that matter.
#include "base/error.h"
#include "base/text.h"
#include "study/climb.h"
#include "study/differences.h"
#include "study/kind.h"

#include <stdlib.h>
#include <string.h>

// A decision in which the best plan differs from the given one.
typedef struct {
    const char *sentence;
    Texts paths, values;
    Interval gain; // what the whole plan loses without it
} Tip;

typedef struct {
    Arena *arena;
    Climb climb;
    const DaybreakScenario *given;
    Tip *tips;
    int count;
} Advice;

enum { NO_TIP = -1 };

static bool read_side(Arena *arena, const DaybreakScenario *scenario, const char *name, int *side,
                      DaybreakError *error) {
    const char *names[] = {band_of(arena, scenario, 0).owner->key,
                           band_of(arena, scenario, 1).owner->key};
    *side = name ? find_name(name, names, COUNT_OF(names)) : 0;
    if (*side < 0)
        return fail(error, DAYBREAK_BAD_INPUT, "--side: there is no side '%s'. %s",
                    printable(arena, name, 80), suggest_name(arena, name, names, COUNT_OF(names)));
    return decisions_of(arena, scenario, *side).first ||
           fail(error, DAYBREAK_BAD_INPUT, "That side has nothing to decide in this game.");
}

static bool read_aim(Arena *arena, const Layout *layout, const char *name, Climb *climb,
                     DaybreakError *error) {
    Measure *measure = &climb->measure;
    if (!read_measure(arena, layout, "--outcome", name ? name : "score", measure, error))
        return false;
    climb->is_reversed = climb->side && same_name(measure->name, "score");
    bool is_defeat =
        measure->index < layout->outcome_count &&
        layout->outcomes[measure->index].score == (climb->side ? SCORES_A_WIN : SCORES_NOTHING);
    return (measure->is_share && !is_defeat) ||
           fail(error, DAYBREAK_BAD_INPUT,
                "--outcome is what to make more likely, and '%s' is %s. "
                "Leave it out to raise the side's score.",
                measure->name, is_defeat ? "this side's defeat" : "not a yes or a no");
}

static void list_tips(Advice *advice, const DaybreakScenario *best) {
    Arena *arena = advice->arena;
    for (const Decision *decision = decisions_of(arena, best, advice->climb.side).first; decision;
         decision = decision->next) {
        Tip tip = {arena_copy(arena, decision->sentence)};
        for (const char *const *key = decision->keys; *key; key++) {
            const char *path = path_below(arena, decision->group, *key);
            Differences found = differences_between(arena, find_node(advice->given->settings, path),
                                                    find_node(best->settings, path));
            for (int i = 0; i < found.paths.count; i++) {
                const char *below = found.paths.at[i];
                add_text(arena, &tip.paths,
                         arena_format(arena, "%s%s%s", path, *below ? "." : "", below));
                add_text(arena, &tip.values, found.after.at[i]);
            }
        }
        if (tip.paths.count) {
            advice->tips = with_room(arena, advice->tips, advice->count, sizeof tip);
            advice->tips[advice->count++] = tip;
        }
    }
}

static Texts changes_in(Arena *arena, const Tip *tip) {
    Texts changes = {0};
    for (int i = 0; i < tip->paths.count; i++)
        add_text(arena, &changes, change_text(arena, tip->paths.at[i], tip->values.at[i]));
    return changes;
}

// All the tips but one, as one. A default that would follow them is held at its given value.
static Tip plan_without(const Advice *advice, int left_out) {
    Arena *arena = advice->arena;
    Tip plan = {"The whole plan"};
    for (int tip = 0; tip < advice->count; tip++)
        for (int i = 0; tip != left_out && i < advice->tips[tip].paths.count; i++) {
            add_text(arena, &plan.paths, advice->tips[tip].paths.at[i]);
            add_text(arena, &plan.values, advice->tips[tip].values.at[i]);
        }
    DaybreakScenario *changed = try_changes(advice->given, changes_in(arena, &plan).at);
    RELEASE_AT_END(release_variant, changed);
    if (!changed)
        return plan;
    Differences found = differences_between(arena, advice->given->settings, changed->settings);
    for (int i = 0; i < found.paths.count; i++)
        if (find_name(found.paths.at[i], plan.paths.at, plan.paths.count) < 0) {
            add_text(arena, &plan.paths, found.paths.at[i]);
            add_text(arena, &plan.values, found.before.at[i]);
        }
    return plan;
}

static Texts changes_without(const Advice *advice, int left_out) {
    Tip plan = plan_without(advice, left_out);
    return changes_in(advice->arena, &plan);
}

// Finds the gains of `count` tips from `first` on, on fresh dice.
static bool weigh_tips(Advice *advice, int first, int count, uint64_t trials,
                       DaybreakError *error) {
    Arena *arena = advice->arena;
    Texts changes = changes_without(advice, NO_TIP);
    if (!is_sound(advice->given, changes.at, error))
        return false;
    DaybreakScenario *whole = try_changes(advice->given, changes.at);
    RELEASE_AT_END(release_variant, whole);
    Texts *lesser = arena_alloc(arena, sizeof *lesser * (size_t)count);
    for (int i = 0; i < count; i++)
        lesser[i] = changes_without(advice, first + i);
    Variants plans = paired_plans(&advice->climb, whole, advice->given, lesser, count);
    Sums *sums = new_sums(arena, &plans);
    if (!play_fresh(&advice->climb, &plans, trials, sums, error))
        return false;
    for (int i = 0; i < count; i++)
        advice->tips[first + i].gain = negated(gain_of(&advice->climb, &plans, sums, i));
    return true;
}

static void drop_tip(Advice *advice, int tip) {
    advice->count--;
    memmove(advice->tips + tip, advice->tips + tip + 1,
            sizeof(Tip) * (size_t)(advice->count - tip));
}

// One at a time, since either of two tips may be needless only while the other stays. A short look
// finds those that change next to nothing.
static bool drop_needless(Advice *advice, DaybreakError *error) {
    uint64_t trials = advice->climb.trials;
    for (int tip = advice->count - 1; tip >= 0; tip--) {
        const Interval *gain = &advice->tips[tip].gain;
        if (!weigh_tips(advice, tip, 1, trials / 8 + 1, error) ||
            (gain->value != 0 && !is_worthwhile(*gain) &&
             !weigh_tips(advice, tip, 1, trials / 2 + 1, error)))
            return false;
        if (!is_worthwhile(*gain))
            drop_tip(advice, tip);
    }
    return true;
}

static int by_gain(const void *first, const void *second) {
    const Tip *a = first, *b = second;
    return a->gain.value > b->gain.value   ? -1
           : a->gain.value < b->gain.value ? 1
                                           : strcmp(a->sentence, b->sentence);
}

// Weighs them all, and again without the weakest if its gain is not clear.
static bool confirm_tips(Advice *advice, DaybreakError *error) {
    while (advice->count) {
        advice->climb.plays_to_come = 1;
        if (!weigh_tips(advice, 0, advice->count, advice->climb.trials, error))
            return false;
        qsort(advice->tips, (size_t)advice->count, sizeof(Tip), by_gain);
        int unclear = advice->count - 1;
        while (unclear >= 0 && advice->tips[unclear].gain.low > 0)
            unclear--;
        if (unclear < 0)
            break;
        drop_tip(advice, unclear);
    }
    return true;
}

static const char *settings_text(Arena *arena, const Tip *tip) {
    Texts entries = {0};
    for (int i = 0; i < tip->paths.count; i++)
        add_text(
            arena, &entries,
            arena_format(arena, "%s: %s", name_text(arena, tip->paths.at[i]), tip->values.at[i]));
    return arena_format(arena, "{%s}", join_texts(arena, entries, ", "));
}

static void add_tips(Study *study, const Advice *advice, const Tip *whole) {
    Axis axis = {"tip", advice->count + 1};
    Array *sentences = add_array(study, "/advice/sentence", "What to do. Tip 0 is the whole plan",
                                 OF_TEXTS, &axis, 1);
    Array *settings =
        add_array(study, "/advice/settings", "What it sets, as YAML", OF_TEXTS, &axis, 1);
    IntervalArrays gains =
        add_intervals(study, "/advice", "gain", "What the whole plan loses without it", &axis, 1);
    for (int row = 0; row < axis.size; row++) {
        const Tip *tip = row ? &advice->tips[row - 1] : whole;
        sentences->texts[row] = tip->sentence;
        settings->texts[row] = settings_text(&study->arena, tip);
        set_interval(gains, row, tip->gain);
    }
}

// Plays the whole plan against the given one, on dice that had no part in choosing it.
static bool add_findings(Study *study, Advice *advice, DaybreakError *error) {
    Arena *arena = advice->arena;
    Climb *climb = &advice->climb;
    Tip whole = plan_without(advice, NO_TIP);
    Texts changes = changes_in(arena, &whole);
    Variants plans = paired_plans(climb, advice->given, NULL, &changes, 1);
    Sums *sums = new_sums(arena, &plans);
    climb->plays_to_come = 0;
    if (!play_fresh(climb, &plans, climb->trials, sums, error))
        return false;
    whole.gain = advice->count ? gain_of(climb, &plans, sums, 0) : (Interval){0};
    if (advice->count == 1)
        advice->tips->gain = whole.gain;
    DaybreakScenario *best = try_changes(advice->given, changes.at);
    RELEASE_AT_END(release_variant, best);
    describe_study(study, "advise", climb->runner, &plans, (int64_t)climb->trials);
    add_facts(study, "{ss si si si ss}", "side",
              band_of(arena, advice->given, climb->side).owner->key, "is_reversed",
              climb->is_reversed, "candidates", climb->tried, "cut_short", climb->is_cut_short,
              "winner", scenario_as_written(arena, best));
    add_facts(study, "{ss}", "winner_note",
              arena_format(arena, "as advised: %s",
                           changes.count ? join_texts(arena, changes, ", ") : "no change"));
    add_tips(study, advice, &whole);
    _Static_assert(OWN_SUMS == 0 && BASE_SUMS == 1, "the rows are named in this order");
    add_levels(
        study, &plans,
        (SumRows){sums, measures_of(&plans), &(Axis){"plan", 2, CHOICES("best", "given")}, 1});
    return true;
}

static bool play(Runner *runner, StudyInput input, Study *study, DaybreakError *error) {
    const DaybreakScenario *given = input.scenarios[0];
    Advice advice = {
        &study->arena, {runner, .trials = trials_or(runner, given->game->usual_trials / 5)}, given};
    if (!read_side(advice.arena, given, given_text(input.given, "side"), &advice.climb.side,
                   error) ||
        !read_aim(advice.arena, &given->layout, given_text(input.given, "outcome"), &advice.climb,
                  error))
        return false;
    DaybreakScenario *best = climb_from(&advice.climb, given, error);
    RELEASE_AT_END(release_variant, best);
    if (!best)
        return false;
    list_tips(&advice, best);
    return drop_needless(&advice, error) && confirm_tips(&advice, error) &&
           add_findings(study, &advice, error);
}

static const Option options[] = {{"side", OPTION_VALUE,
                                  "whom to advise (default: the first side, the squad or the band)",
                                  "NAME"},
                                 {"outcome", OPTION_VALUE,
                                  "what to make more likely: an outcome, a sum such as a+b, or a "
                                  "metric that is a yes or a no (default: the side's score)",
                                  "NAME"},
                                 {0}};

const StudyKind advise_study = {
    {"advise", 47, "Find how one side should play from here, and what each change gains",
     "SCENARIO", 1,
     "daybreak advise night/from-2am --write plan.yaml\n"
     "daybreak advise dog-soldiers --outcome cooper.alive\n"
     "daybreak advise firefight --side gang",
     options, .best = "write the scenario with the advised plan"},
    play,
    .sets_own_effort = true};
