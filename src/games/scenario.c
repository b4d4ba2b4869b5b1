#include "games/scenario.h"

#include "base/error.h"
#include "base/text.h"
#include "base/text_stream.h"
#include "effects/check.h"
#include "effects/load.h"
#include "lanes/story.h"
#include "scenario/roster.h"
#include "scenario/source.h"
#include "scenario/tree_copy.h"

#include <stdatomic.h>
#include <stdlib.h>

const Game *find_game(const char *name, Origin at, Problems *problems) {
    const char *names[MAX_FIELDS];
    int count = 0;
    for (; games[count]; count++)
        names[count] = games[count]->name;
    int found = find_name(name, names, count);
    if (found < 0)
        mistake(problems, at, "%s %s%s",
                *name ? arena_format(problems->arena, "there is no game '%s'.", name)
                      : "say which game this is, as in 'game: night'.",
                typing_advice(name), suggest_name(problems->arena, name, names, count));
    return found < 0 ? NULL : games[found];
}

static void check_scenario(DaybreakScenario *scenario, Problems *problems) {
    Node *given = copy_tree(&scenario->arena, scenario->written);
    Node *name = node_at(given, "game");
    const Game *game = find_game(text_at(given, "game"), name ? name->at : given->at, problems);
    if (!game || !name)
        return;
    name->text = game->name;
    problems->nodes_read = problems->bytes_read = 0; // the limits are on what the user wrote
    Node *rulebook = read_stock_data(game->name, BY_RULEBOOK, problems);
    if (rulebook && game->trim_stock)
        game->trim_stock(rulebook, given);
    if (rulebook)
        given = node_merge(rulebook, given);
    prepare_roster(&game->settings, game->prepare, given, problems);
    if (game->prepare)
        game->prepare(given, problems);
    scenario->game = game;
    check_changed_settings(&game->settings, given,
                           scenario->original ? &scenario->original->checked : NULL, problems,
                           &scenario->checked);
    finish_roster(scenario->checked.settings, problems);
    scenario->settings = scenario->checked.settings;
    if (game->vocabulary)
        check_effects(game->vocabulary, scenario->settings, problems);
    game->validate(scenario->settings, problems);
    if (game->vocabulary && !problems->mistakes)
        check_effects_in_play(game->vocabulary, scenario->settings, problems);
}

static const char *describe(DaybreakScenario *scenario) {
    const Game *game = scenario->game;
    Arena *arena = &scenario->arena;
    const char *sides =
        has_implied_sides(scenario->written)
            ? "The roster names no sides, so its first bands meet. Choose two with --set "
              "sides.a.band=NAME --set sides.b.band=NAME.\n"
            : "";
    return arena_format(
        arena, "%s%s%s", sides,
        game->describe ? game->describe(scenario->settings, scenario->model, arena) : "",
        game->vocabulary ? describe_unused(game->vocabulary, scenario->settings, arena) : "");
}

static void build_model(DaybreakScenario *scenario) {
    Layout *layout = &scenario->layout;
    void *model = arena_alloc(&scenario->arena, scenario->game->model_size);
    layout->arena = &scenario->arena;
    scenario->game->build(scenario->settings, model, layout);
    layout_close(layout);
    scenario->model = model;
    uint32_t slowdown = scenario->game->slowdown ? (uint32_t)scenario->game->slowdown(model) : 1;
    scenario->batch_trials = (scenario->game->batch_trials + slowdown - 1) / slowdown;
    scenario->description = describe(scenario);
    for (int i = 0; i < layout->metric_count; i++) {
        const Metric *metric = &layout->metrics[i];
        scenario->metrics[i] = (MetricCells){metric->histogram->offset, metric->least,
                                             metric->most - metric->least + 1};
    }
}

// Where a scenario starts from: a tree, a draft or YAML, or else the file of that name.
typedef struct {
    const char *name, *yaml;
    const Node *tree;
    const Draft *draft;
    const DaybreakScenario *original; // to share what is unchanged with
} Source;

static Node *read_source(const Source *source, Problems *problems) {
    const Draft *draft = source->draft;
    if (source->original && source->tree == source->original->written)
        return copy_tree(problems->arena, source->tree);
    return source->tree   ? node_clone(problems->arena, source->tree)
           : draft        ? read_scenario_draft(draft->yaml, draft->path, draft->fence, problems)
           : source->yaml ? read_scenario_text(source->yaml, source->name, problems)
                          : read_scenario(source->name, problems);
}

static void release_scenario(void *scenario) {
    daybreak_scenario_free(scenario);
}

static DaybreakScenario *make_scenario(const Source *source, const char *const *changes,
                                       DaybreakError *error) {
    CATCH_OUT_OF_MEMORY(error, NULL);
    DaybreakScenario *scenario = allocated(calloc(1, sizeof *scenario));
    RELEASE_IF_OUT_OF_MEMORY(release_scenario, scenario);
    Problems problems = {.arena = &scenario->arena};
    scenario->name = arena_copy(&scenario->arena, source->name);
    scenario->original = (DaybreakScenario *)source->original;
    if (scenario->original)
        atomic_fetch_add(&scenario->original->sharers, 1);
    Node *written = read_source(source, &problems);
    for (int i = 0; written && changes && changes[i]; i++)
        apply_change(written, changes[i], &problems);
    scenario->written = written;
    if (written)
        check_scenario(scenario, &problems);
    if (source->draft && source->draft->inspect)
        source->draft->inspect(source->draft->context, scenario, &problems);
    if (!no_mistakes(&problems, error) || !scenario->game) {
        daybreak_scenario_free(scenario);
        return NULL;
    }
    scenario->warnings = problems.warnings ? problems.warnings : "";
    scenario->illegal = problems.illegal;
    build_model(scenario);
    return scenario;
}

DaybreakScenario *daybreak_scenario_load(const char *path_or_name, const char *const *changes,
                                         DaybreakError *error) {
    return make_scenario(&(Source){path_or_name}, changes, error);
}

DaybreakScenario *daybreak_scenario_parse(const char *yaml, const char *name,
                                          const char *const *changes, DaybreakError *error) {
    return make_scenario(&(Source){name, yaml}, changes, error);
}

DaybreakScenario *daybreak_scenario_set(const DaybreakScenario *scenario,
                                        const char *const *changes, DaybreakError *error) {
    // A change of a change shares only with the first, so a chain of them keeps no more alive.
    Source source = {scenario->name, .tree = scenario->written,
                     .original = scenario->original ? scenario->original : scenario};
    return make_scenario(&source, changes, error);
}

DaybreakScenario *scenario_of_tree(const char *name, const Node *written, DaybreakError *error) {
    return make_scenario(&(Source){name, .tree = written}, NULL, error);
}

DaybreakScenario *scenario_of_draft(const Draft *draft, DaybreakError *error) {
    return make_scenario(&(Source){draft->path, .draft = draft}, NULL, error);
}

const char *daybreak_scenario_warnings(const DaybreakScenario *scenario) {
    return scenario->warnings;
}

void daybreak_scenario_free(DaybreakScenario *scenario) {
    if (!scenario || atomic_fetch_sub(&scenario->sharers, 1) > 0)
        return; // the last of its sharers frees it
    daybreak_scenario_free(scenario->original);
    for (int i = 0; i < MAX_FIELDS; i++)
        free(atomic_load(&scenario->yaml_under[i]));
    arena_free(&scenario->arena);
    free(scenario);
}

void scenario_play(const DaybreakScenario *scenario, Isa isa, Batch *batch) {
    batch->model = scenario->model;
    batch->metrics = scenario->metrics;
    batch->metric_count = scenario->layout.metric_count;
    scenario->game->kernel(scenario->model, isa)(batch);
}

void scenario_fold_measures(const DaybreakScenario *scenario, int64_t *cells) {
    if (scenario->game->fill_metrics)
        scenario->game->fill_metrics(scenario->model, &scenario->layout, cells);
    fold_metrics(&scenario->layout, cells);
}

void scenario_fold(const DaybreakScenario *scenario, int64_t *cells) {
    scenario_fold_measures(scenario, cells);
    if (scenario->game->fold)
        scenario->game->fold(scenario->model, &scenario->layout, cells);
}

static void end_story(void *telling) {
    arena_free(&((Story *)telling)->scratch);
    story = NULL;
}

// Returns the story's text, and leaves in `telling` what became of its dice.
static char *tell_trial(const DaybreakScenario *scenario, uint64_t seed, uint64_t trial,
                        Story *telling) {
    const Layout *layout = &scenario->layout;
    TextStream stream = {0};
    RELEASE_AT_END(text_stream_release, &stream);
    telling->out = text_stream_open(&stream);
    telling->faces = (trial << 20) + seed;
    int16_t row[1 + MAX_METRICS] = {0};
    Batch batch = {.seed = seed, .first_trial = trial, .trials = 1, .rows = row};
    batch.cells = allocated(calloc((size_t)layout->cell_count, sizeof *batch.cells));
    RELEASE_AT_END(free, batch.cells);
    story = telling;
    RELEASE_AT_END(end_story, telling);
    scenario_play(scenario, ISA_TELLER, &batch);
    story_tell("\nOutcome: %s. %s.", layout->outcomes[row[0]].name,
               layout->outcomes[row[0]].phrase);
    for (int i = 0; i < layout->metric_count; i++)
        story_tell("  %s = %d", layout->metrics[i].name, row[1 + i]);
    return text_stream_take(&stream);
}

double scenario_mean_draws(const DaybreakScenario *scenario, uint32_t trials) {
    Story telling = {0};
    for (uint32_t trial = 0; trial < trials; trial++)
        free(tell_trial(scenario, 1, trial, &telling));
    return (double)telling.draws / trials;
}

char *scenario_replay(const DaybreakScenario *scenario, uint64_t seed, uint64_t trial,
                      const int *script, int script_length, DaybreakError *error) {
    Story telling = {.script = script, .script_length = script_length};
    char *text = tell_trial(scenario, seed, trial, &telling);
    if (!telling.misfit)
        return text;
    fail(error, DAYBREAK_BAD_INPUT, "Roll number %d must be from 1 to %d.", telling.misfit,
         telling.misfit_sides);
    free(text);
    return NULL;
}

char *daybreak_replay(const DaybreakScenario *scenario, uint64_t seed, uint64_t trial) {
    CATCH_OUT_OF_MEMORY(NULL, NULL);
    return scenario_replay(scenario, seed, trial, NULL, 0, NULL);
}
