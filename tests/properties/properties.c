#include "properties/properties.h"

#include "engine/digest.h"
#include "engine/result.h"
#include "engine/spread.h"
#include "scenario/yaml_text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Trial numbers cross 2^32, where the generator's counter carries.
#define FIRST_TRIAL (UINT64_C(0x100000000) - 2)

typedef struct {
    Arena *arena;
    const DaybreakScenario *scenario;
    uint64_t seed, trials;
    int64_t *cells;
    int16_t *rows;
} Played;

static Played play(Arena *arena, const DaybreakScenario *scenario, uint64_t seed, uint64_t trials,
                   Isa isa) {
    const Layout *layout = &scenario->layout;
    int64_t *cells = arena_alloc(arena, sizeof *cells * (size_t)layout->cell_count);
    int16_t *rows = arena_alloc(arena, sizeof *rows * trials * row_length(layout));
    play_trials(scenario, (Players){seed, isa, 1}, FIRST_TRIAL, trials, cells, rows);
    return (Played){arena, scenario, seed, trials, cells, rows};
}

static bool plays_the_same(const Played *played, const DaybreakScenario *scenario, Isa isa) {
    const Layout *layout = &played->scenario->layout;
    Played again = play(played->arena, scenario, played->seed, played->trials, isa);
    return digest_of(&scenario->layout, again.cells) == digest_of(layout, played->cells) &&
           !memcmp(again.rows, played->rows, sizeof(int16_t) * played->trials * row_length(layout));
}

static bool widths_agree(const Played *played) {
    for (Isa isa = ISA_SSE4; isa < ISA_TELLER; isa++)
        if (isa_available(isa) && !plays_the_same(played, played->scenario, isa))
            return false;
    return true;
}

static bool counts_add_up(const Played *played) {
    const Layout *layout = &played->scenario->layout;
    for (int m = 0; m < layout->metric_count; m++) {
        int64_t sum = 0;
        for (uint64_t trial = 0; trial < played->trials; trial++) {
            int value = played->rows[trial * row_length(layout) + 1 + (size_t)m];
            if (value < layout->metrics[m].least || value > layout->metrics[m].most)
                return false;
            sum += value;
        }
        if (sum != CELL(played->cells, layout->metric_sums, m))
            return false;
    }
    return count_trials(layout, played->cells) == (int64_t)played->trials;
}

// JSON and HDF5 know outcomes and metrics by their names.
static bool names_differ(const Layout *layout) {
    for (int i = 0; i < layout->outcome_count; i++)
        for (int j = 0; j < i; j++)
            if (!strcmp(layout->outcomes[i].name, layout->outcomes[j].name))
                return false;
    for (int i = 0; i < layout->metric_count; i++)
        for (int j = 0; j < i; j++)
            if (!strcmp(layout->metrics[i].name, layout->metrics[j].name))
                return false;
    return true;
}

static bool replay_is_the_trial(const Played *played) {
    const Layout *layout = &played->scenario->layout;
    const int16_t *row = played->rows + (played->trials - 1) * row_length(layout);
    const Outcome *outcome = &layout->outcomes[row[0]];
    const char *ending =
        arena_format(played->arena, "\nOutcome: %s. %s.\n", outcome->name, outcome->phrase);
    for (int m = 0; m < layout->metric_count; m++)
        ending = arena_format(played->arena, "%s  %s = %d\n", ending, layout->metrics[m].name,
                              row[1 + m]);
    char *story = daybreak_replay(played->scenario, played->seed, FIRST_TRIAL + played->trials - 1);
    bool is_told = strstr(story, ending);
    free(story);
    return is_told;
}

// This is how a result file's trials are played again.
static bool filled_in_is_the_same(const Played *played) {
    DaybreakResult *result = result_new(played->scenario, played->seed, FIRST_TRIAL);
    DaybreakScenario *again = daybreak_scenario_parse(result->scenario, "filled in", NULL, NULL);
    bool is_same = again && plays_the_same(played, again, isa_fastest());
    daybreak_scenario_free(again);
    daybreak_result_free(result);
    return is_same;
}

// The new names are in the opposite order, so that nothing can go by the alphabet.
static const char *new_name(Arena *arena, const char *map, int place) {
    return arena_format(arena, "%s%03d", map, 999 - place);
}

static bool is_renamed(const char *key) {
    static const char *const maps[] = {"sides", "figures", "models", "squad", "pack"};
    for (int i = 0; key && i < COUNT_OF(maps); i++)
        if (!strcmp(key, maps[i]))
            return true;
    return false;
}

// Renames the sides and the figures below a checked node, and whatever refers to them.
static void rename_below(Arena *arena, const Node *root, Node *node) {
    const char *refers_to = node->setting ? node->setting->refers_to : NULL;
    bool is_map = node->setting && node->setting->type == SETTING_NAMED;
    if (node->kind == NODE_TEXT && is_renamed(refers_to) && node->number >= 0)
        node->text = new_name(arena, refers_to, node->number);
    int place = 0;
    FOR_EACH_CHILD (child, node) {
        rename_below(arena, root, child);
        if (is_map && is_renamed(refers_to))
            child->key =
                new_name(arena, refers_to, node_index(node_at(root, refers_to), child->key));
        else if (is_map && is_renamed(node->key))
            child->key = new_name(arena, node->key, place++);
    }
    if (is_map && (is_renamed(refers_to) || is_renamed(node->key))) {
        node->replaces = true;
        node->removed = NULL;
    }
}

static bool names_do_not_matter(const Played *played) {
    const DaybreakScenario *scenario = played->scenario;
    char *whole = daybreak_scenario_yaml(scenario);
    DaybreakScenario *renamed = daybreak_scenario_parse(whole, "renamed", NULL, NULL);
    free(whole);
    rename_below(played->arena, scenario->settings, (Node *)renamed->settings);
    whole = write_yaml(renamed->settings, false);
    daybreak_scenario_free(renamed);
    DaybreakError error = {0};
    renamed = daybreak_scenario_parse(whole, "renamed", NULL, &error);
    if (!renamed)
        fprintf(stderr, "%s\n", error.message);
    daybreak_error_clear(&error);
    bool is_same = renamed && plays_the_same(played, renamed, isa_fastest());
    daybreak_scenario_free(renamed);
    free(whole);
    return is_same;
}

const char *broken_property(const DaybreakScenario *scenario, uint64_t seed, uint64_t trials) {
    Arena arena = {0};
    Played one_lane = play(&arena, scenario, seed, trials, ISA_SCALAR);
    const char *broken = NULL;
    if (!names_differ(&scenario->layout))
        broken = "Two outcomes or metrics have one name.";
    else if (!counts_add_up(&one_lane))
        broken = "The counts are not those of the trials.";
    else if (!widths_agree(&one_lane))
        broken = "A vector build does not agree with one lane.";
    else if (!replay_is_the_trial(&one_lane))
        broken = "A replay is not the trial that was counted.";
    else if (!filled_in_is_the_same(&one_lane))
        broken = "The filled-in scenario is refused, or plays differently.";
    else if (!names_do_not_matter(&one_lane))
        broken = "With other names for its sides and figures, it is refused or plays differently.";
    arena_free(&arena);
    return broken;
}
