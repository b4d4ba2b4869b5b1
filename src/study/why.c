// How the trials with one outcome differ from the rest: the signs that tell them apart best.
#include "base/error.h"
#include "base/text.h"
#include "engine/search.h"
#include "study/contrast.h"
#include "study/kind.h"

#include <gsl/gsl_cdf.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#define ONSET 0.25    // of the widest gap that a side's losses ever open
#define SETTLED 0.005 // a change in mean losses that is too small to show
enum { MOST_EXAMPLES = 32, WATCHED_AN_EXAMPLE = 150, SIGNS_TO_MATCH = 10 };

typedef struct {
    int sign;
    Interval shares[GROUPS], gap;
    bool is_clear;
} Finding;

typedef struct {
    Study *study;
    Arena *arena;
    Conditions conditions;
    Signs signs;
    Contrast *contrast;
    Finding *findings; // the widest gap first
    int count;
} Why;

static const Axis groups = {"group", GROUPS, (const char *const[]){"these", "rest"}};

// With no choice, it is about the first side's defeats.
static bool read_choice(Why *why, const Layout *layout, const Given *given, DaybreakError *error) {
    const char *outcome = given_text(given, "outcome");
    if (!read_conditions(layout, (const char *[]){outcome, NULL}, &why->conditions, error) ||
        !read_conditions(layout, given_list(given, "where"), &why->conditions, error))
        return false;
    for (int i = 0; !outcome && !is_given(given, "where") && i < layout->outcome_count; i++)
        why->conditions.barred_outcomes |= (unsigned)(layout->outcomes[i].score != SCORES_NOTHING)
                                           << i;
    return true;
}

static Finding finding_of(const Why *why, int sign) {
    Finding finding = {sign};
    for (int group = 0; group < GROUPS; group++)
        finding.shares[group] = share_interval(times_shown(why->contrast, sign, group),
                                               chances_of(why->contrast, &why->signs, sign, group));
    finding.gap = gap_between(finding.shares[THESE], finding.shares[THE_REST]);
    return finding;
}

// So many signs are looked at that some would pass at 95% by luck. Each interval is widened, as
// Bonferroni would, until that is unlikely for any of them.
static bool is_clear(Interval gap, int looks) {
    double arm = gap.value > 0 ? gap.value - gap.low : gap.high - gap.value;
    return fabs(gap.value) > arm * gsl_cdf_ugaussian_Qinv(0.025 / looks) / z_95();
}

static Finding widest_at(const Why *why, int side, int step) {
    Finding widest = finding_of(why, loss_sign(&why->signs, side, step, 1));
    for (int losses = 2; losses <= MAX_LOSSES_WATCHED; losses++) {
        Finding other = finding_of(why, loss_sign(&why->signs, side, step, losses));
        widest = fabs(other.gap.value) > fabs(widest.gap.value) ? other : widest;
    }
    return widest;
}

// By the end, a side's losses only restate the outcome. What tells something is when the gap opens.
static Finding onset_of(const Why *why, int side) {
    int steps = why->signs.names.steps.count, step = 0;
    Finding by_step[MAX_STEPS_WATCHED] = {0};
    double widest = 0;
    for (int i = 0; i < steps; i++) {
        by_step[i] = widest_at(why, side, i);
        widest = fmax(widest, fabs(by_step[i].gap.value));
    }
    while (step < steps - 1 && !(fabs(by_step[step].gap.value) >= ONSET * widest &&
                                 is_clear(by_step[step].gap, steps * MAX_LOSSES_WATCHED)))
        step++;
    return by_step[step];
}

static int by_gap(const void *first, const void *second) {
    const Finding *a = first, *b = second;
    double lead = fabs(a->gap.value) - fabs(b->gap.value);
    return lead > 0 ? -1 : lead < 0 ? 1 : a->sign - b->sign;
}

static void rank_signs(Why *why) {
    why->findings = arena_alloc(why->arena, sizeof(Finding) * (size_t)why->signs.count);
    for (int side = 0; side < 2; side++)
        why->findings[why->count++] = onset_of(why, side);
    for (int i = 0; i < why->signs.count; i++) {
        const Sign *sign = &why->signs.at[i];
        if (!sign->sentence || sign->topic == OF_LOSSES ||
            !(times_shown(why->contrast, i, THESE) + times_shown(why->contrast, i, THE_REST)))
            continue;
        why->findings[why->count] = finding_of(why, i);
        why->count += !isnan(why->findings[why->count].gap.value);
    }
    for (Finding *one = why->findings; one < why->findings + why->count; one++)
        one->is_clear = is_clear(one->gap, why->count);
    qsort(why->findings, (size_t)why->count, sizeof(Finding), by_gap);
}

static void add_signs(const Why *why) {
    Study *study = why->study;
    const Axis axes[] = {{"sign", why->count, NULL, 1}, groups};
    Array *sentences = add_array(study, "/signs/sentence", "What happens", OF_TEXTS, axes, 1);
    Array *topics = add_array(study, "/signs/topic", "What it is about", OF_TEXTS, axes, 1);
    IntervalArrays gaps = add_intervals(study, "/signs", "gap",
                                        "Its share of these trials less that of the rest", axes, 1);
    Array *clear = add_array(study, "/signs/is_clear", "1 if luck cannot account for the gap",
                             OF_COUNTS, axes, 1);
    Array *counts =
        add_array(study, "/signs/count", "Watched trials that show it", OF_COUNTS, axes, 2);
    Array *chances = add_array(study, "/signs/of", "Those that could have", OF_COUNTS, axes, 2);
    for (int row = 0; row < why->count; row++) {
        const Finding *one = &why->findings[row];
        sentences->texts[row] = why->signs.at[one->sign].sentence;
        topics->texts[row] = topic_names[why->signs.at[one->sign].topic];
        set_interval(gaps, row, one->gap);
        clear->counts[row] = one->is_clear;
        for (int group = 0; group < GROUPS; group++) {
            counts->counts[row * GROUPS + group] = times_shown(why->contrast, one->sign, group);
            chances->counts[row * GROUPS + group] =
                chances_of(why->contrast, &why->signs, one->sign, group);
        }
    }
}

// `series` counts through the sides and then the groups.
static Interval mean_losses(const Why *why, int step, int series) {
    int side = series / GROUPS, group = series % GROUPS;
    int64_t sum = 0, squares = 0;
    for (int losses = 1; losses <= MAX_LOSSES_WATCHED; losses++) {
        int64_t trials =
            times_shown(why->contrast, loss_sign(&why->signs, side, step, losses), group);
        sum += trials;
        squares += (2 * losses - 1) * trials;
    }
    return mean_interval(sum, squares, why->contrast->watched[group], 0, MAX_LOSSES_WATCHED);
}

static bool is_settled(const Why *why, int step) {
    for (int series = 0; series < 2 * GROUPS; series++)
        if (mean_losses(why, why->signs.names.steps.count - 1, series).value -
                mean_losses(why, step, series).value >
            SETTLED)
            return false;
    return true;
}

static void add_losses(const Why *why) {
    const EventNames *names = &why->signs.names;
    const Axis *running = find_table(&why->signs.scenario->layout, "/morale/running")->axes;
    Axis axes[] = {
        {running->name, 1, running->labels, running->first}, {"side", 2, names->sides}, groups};
    while (!is_settled(why, axes->size - 1))
        axes->size++;
    IntervalArrays losses = add_intervals(why->study, "/losses", "mean",
                                          "What a side has lost by the end of this step", axes, 3);
    for (int i = 0; i < losses.values->size; i++)
        set_interval(losses, i, mean_losses(why, i / (2 * GROUPS), i % (2 * GROUPS)));
    add_facts(why->study, "{ss ss}", "step", names->step, "losses",
              names->loss ? arena_format(why->arena, "%s lost", names->loss) : "Losses");
}

typedef struct {
    uint64_t trial;
    int length, matches;
} Example;

static int by_length(const void *first, const void *second) {
    const Example *a = first, *b = second;
    return a->length != b->length ? a->length - b->length
                                  : (a->trial > b->trial) - (a->trial < b->trial);
}

// Of the shorter half of the first few such trials, the one that bears out most of the best signs.
static uint64_t typical_trial(const Why *why, Players players, Range trials) {
    const Signs *signs = &why->signs;
    uint64_t found[MOST_EXAMPLES];
    int count =
        find_trials(signs->scenario, players, trials, &why->conditions, found,
                    (int)smaller(MOST_EXAMPLES,
                                 1 + (uint64_t)why->contrast->watched[THESE] / WATCHED_AN_EXAMPLE));
    int64_t *cells =
        arena_alloc(why->arena, sizeof *cells * (size_t)signs->scenario->layout.cell_count);
    bool *shown = arena_alloc(why->arena, sizeof *shown * (size_t)signs->count);
    Example examples[MOST_EXAMPLES] = {0}, *best = examples;
    for (int i = 0; i < count; i++) {
        int16_t row[1 + MAX_METRICS];
        watch_trial(signs, players.seed, found[i], cells, row, shown);
        examples[i] = (Example){found[i], row[1]};
        for (int rank = 0; rank < why->count && rank < SIGNS_TO_MATCH; rank++) {
            const Finding *one = &why->findings[rank];
            examples[i].matches += one->is_clear && shown[one->sign] == (one->gap.value > 0);
        }
    }
    qsort(examples, (size_t)count, sizeof *examples, by_length);
    for (int i = 1; i < (count + 1) / 2; i++)
        best = examples[i].matches > best->matches ? &examples[i] : best;
    return best->trial;
}

static void add_example(const Why *why, Players players, Range trials) {
    Arena *arena = why->arena;
    const DaybreakScenario *scenario = why->signs.scenario;
    uint64_t trial = typical_trial(why, players, trials);
    char *story = allocated(daybreak_replay(scenario, players.seed, trial));
    RELEASE_AT_END(free, story);
    add_array(why->study, "/example/story", "A short, typical one of these trials", OF_TEXTS,
              &(Axis){"example", 1}, 1)
        ->texts[0] = arena_copy(arena, story);
    Texts words = {0}, changes = lines_of(arena, fact_text(why->study, "changes"));
    add_text(arena, &words, shell_word(arena, fact_text(why->study, "scenario_name")));
    for (int i = 0; i < changes.count; i++)
        add_text(arena, &words, arena_format(arena, "--set %s", shell_word(arena, changes.at[i])));
    add_facts(why->study, "{sI ss}", "example_trial", (json_int_t)trial, "example_command",
              arena_format(arena, "daybreak replay %s --seed %" PRIu64 " --trial %" PRIu64,
                           join_texts(arena, words, " "), players.seed, trial));
}

// The phrase of the one outcome that the conditions ask for, or "".
static const char *phrase_of(const Layout *layout, const Conditions *conditions) {
    unsigned allowed = ~conditions->barred_outcomes & ((1U << layout->outcome_count) - 1);
    return conditions->count || allowed & (allowed - 1)
               ? ""
               : layout->outcomes[__builtin_ctz(allowed)].phrase;
}

static void add_groups(const Why *why, const Runner *runner, uint64_t trials) {
    const Layout *layout = &why->signs.scenario->layout;
    Variants plain = {why->signs.scenario};
    read_measure(why->arena, layout, "", NULL, &plain.measure, NULL);
    describe_study(why->study, "why", runner, &plain, (int64_t)trials);
    const char *where = conditions_text(why->arena, layout, &why->conditions);
    add_facts(why->study, "{ss ss ss}", "where", where, "measure",
              say_conditions(why->arena, where), "phrase", phrase_of(layout, &why->conditions));
    add_levels(why->study, &plain, (SumRows){why->contrast->measures[0], MAX_MEASURES, &groups, 1});
    Array *watched = add_array(why->study, "/outcomes/watched",
                               "Trials that were watched for signs", OF_COUNTS, &groups, 1);
    for (int group = 0; group < GROUPS; group++)
        watched->counts[group] = why->contrast->watched[group];
}

static bool play(Runner *runner, StudyInput input, Study *study, DaybreakError *error) {
    const DaybreakScenario *scenario = input.scenarios[0];
    const Layout *layout = &scenario->layout;
    Why why = {study, &study->arena};
    Range trials = {runner->options.first_trial, trials_or(runner, scenario->game->usual_trials)};
    if (range_end(trials) > MAX_TRIALS)
        return fail(error, DAYBREAK_BAD_INPUT, "Trial numbers must stay below 1e15.");
    if (!read_choice(&why, layout, input.given, error))
        return false;
    why.signs = list_signs(why.arena, scenario);
    bool is_whole = play_contrast(why.arena, runner, &why.signs, &why.conditions, trials.count,
                                  &why.contrast, error);
    const int64_t *watched = why.contrast->watched;
    if (error->status || !watched[THESE] || !watched[THE_REST])
        return is_whole &&
               fail(error, DAYBREAK_FAILED,
                    "%s of the %s %s %s like that, so there is nothing to set them beside. "
                    "Play more with --trials, or ask about something else.",
                    watched[THESE] ? "All" : "None", with_commas(why.arena, trials.count),
                    layout->trial_noun, watched[THESE] ? "are" : "is");
    add_groups(&why, runner, trials.count);
    rank_signs(&why);
    add_signs(&why);
    add_losses(&why);
    if (is_whole)
        add_example(&why, runner->options.players, trials);
    return true;
}

static const Option options[] = {
    {"outcome", OPTION_VALUE,
     "which trials to explain: an outcome or a sum such as a+b (default: the first side's defeats)",
     "NAME"},
    {"where", OPTION_LIST, "or those with this metric; also !=, < and >; may be repeated",
     "METRIC=VALUE"},
    {0}};

const StudyKind why_study = {
    {"why", 48, "Show how the trials with one outcome differ from the rest", "SCENARIO", 1,
     "daybreak why dog-soldiers --outcome wiped_out\n"
     "daybreak why firefight --outcome army --where 'army.dead>0'",
     options},
    play,
    .sets_own_effort = true};
