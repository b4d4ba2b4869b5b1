#include "cli/recipe.h"

#include "base/text.h"
#include "engine/digest.h"
#include "engine/repeat.h"
#include "study/tree.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

static json_t *current, *being_run;
static size_t scenarios_loaded;

// Options that make no difference to the counts, and those that a recipe holds as numbers.
static bool is_left_out(const char *word) {
    static const char *const names[] = {
        "--output", "--force",  "--write",       "--json",
        "--csv",    "--all",    "--threads",     "--isa",
        "--shard",  "--resume", "--time-limit",  "--checkpoint-every",
        "--seed",   "--trials", "--first-trial", "--precision"};
    size_t length = strcspn(word, "=");
    for (int i = 0; i < COUNT_OF(names); i++)
        if (length == strlen(names[i]) && !strncmp(word, names[i], length))
            return true;
    return false;
}

static json_t *text_json(const char *text) {
    Arena arena = {0};
    json_t *json = json_string(printable(&arena, text, INT_MAX));
    arena_free(&arena);
    return json;
}

static void note_option(void *recipe, const char *name, const char *value) {
    Arena arena = {0};
    const char *word = arena_format(&arena, "--%s%s%s", name, value ? "=" : "", value ? value : "");
    if (!is_left_out(word))
        json_array_append_new(json_object_get(recipe, strcmp(name, "set") ? "options" : "changes"),
                              text_json(word));
    arena_free(&arena);
}

void recipe_note_command(const Command *command, const char *const *arguments) {
    json_decref(current);
    current = json_pack("{ss ss s[] s[] s[] s[]}", "command", command->name, "version",
                        daybreak_version(), "arguments", "changes", "options", "scenarios");
    for (; *arguments; arguments++)
        json_array_append_new(json_object_get(current, "arguments"), text_json(*arguments));
    each_typed_option(command->options, note_option, current);
}

void recipe_note_scenario(const DaybreakScenario *scenario) {
    Arena arena = {0};
    char *whole = daybreak_scenario_yaml(scenario);
    json_array_append_new(json_object_get(current, "scenarios"),
                          json_pack("{so ss sI si}", "name", text_json(scenario->name), "written",
                                    scenario_as_written(&arena, scenario), "hash",
                                    (json_int_t)(hash_text(whole) >> 1), "revision",
                                    scenario->game->revision));
    free(whole);
    arena_free(&arena);
}

json_t *recipe_of_command(const DaybreakOptions *options) {
    json_object_set_new(current, "seed", json_integer((json_int_t)options->players.seed));
    json_object_set_new(current, "first_trial", json_integer((json_int_t)options->first_trial));
    json_object_set_new(current, "trials", json_integer((json_int_t)options->trials));
    json_object_set_new(current, "precision", json_real(options->precision));
    return current;
}

static const char *text_of(json_t *object, const char *name) {
    return json_string_value(json_object_get(object, name));
}

uint64_t recipe_number(json_t *recipe, const char *name) {
    return (uint64_t)json_integer_value(json_object_get(recipe, name));
}

double recipe_precision(json_t *recipe) {
    return json_real_value(json_object_get(recipe, "precision"));
}

static bool are_sound_words(json_t *recipe, const char *name, bool are_options) {
    json_t *list = json_object_get(recipe, name);
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *word = json_string_value(json_array_get(list, i));
        if (!word || (are_options && (strncmp(word, "--", 2) != 0 || is_left_out(word))))
            return false;
    }
    return json_is_array(list);
}

bool recipe_is_sound(json_t *recipe) {
    json_t *scenarios = json_object_get(recipe, "scenarios");
    for (size_t i = 0; i < json_array_size(scenarios); i++)
        if (!text_of(json_array_get(scenarios, i), "name") ||
            !text_of(json_array_get(scenarios, i), "written"))
            return false;
    return text_of(recipe, "command") && text_of(recipe, "version") &&
           recipe_number(recipe, "trials") <= MAX_TRIALS && recipe_precision(recipe) >= 0 &&
           are_sound_words(recipe, "arguments", false) &&
           are_sound_words(recipe, "changes", true) && are_sound_words(recipe, "options", true);
}

static bool differs(json_t *a, json_t *b, const char *name) {
    return !json_equal(json_object_get(a, name), json_object_get(b, name));
}

static const char *scenario_difference(Arena *arena, json_t *scenarios, json_t *wanted) {
    if (json_array_size(scenarios) != json_array_size(wanted))
        return "a different number of scenarios";
    for (size_t i = 0; i < json_array_size(wanted); i++) {
        json_t *a = json_array_get(scenarios, i), *b = json_array_get(wanted, i);
        if (differs(a, b, "written"))
            return "a different scenario";
        if (differs(a, b, "revision"))
            return arena_format(arena, "revision %" PRIu64 " of the rules, not revision %" PRIu64,
                                recipe_number(a, "revision"), recipe_number(b, "revision"));
        if (differs(a, b, "hash"))
            return "a scenario with different defaults";
    }
    return NULL;
}

const char *recipe_difference(Arena *arena, json_t *recipe, json_t *wanted) {
    if (differs(recipe, wanted, "command"))
        return "another kind of study";
    const char *difference = scenario_difference(arena, json_object_get(recipe, "scenarios"),
                                                 json_object_get(wanted, "scenarios"));
    if (difference)
        return difference;
    if (differs(recipe, wanted, "seed"))
        return arena_format(arena, "seed %" PRIu64 ", not seed %" PRIu64,
                            recipe_number(recipe, "seed"), recipe_number(wanted, "seed"));
    if (differs(recipe, wanted, "options") || differs(recipe, wanted, "first_trial") ||
        differs(recipe, wanted, "precision"))
        return "different options";
    if (differs(recipe, wanted, "version"))
        return arena_format(arena, "counts from Daybreak %s",
                            printable(arena, text_of(recipe, "version"), 40));
    return NULL;
}

static void add_words(Arena *arena, Texts *words, json_t *recipe, const char *name) {
    json_t *list = json_object_get(recipe, name);
    for (size_t i = 0; i < json_array_size(list); i++)
        add_text(arena, words, json_string_value(json_array_get(list, i)));
}

const char *recipe_stem(Arena *arena, json_t *recipe) {
    Texts words = {0};
    add_text(arena, &words, text_of(recipe, "command"));
    add_words(arena, &words, recipe, "arguments");
    int first_option = words.count;
    add_words(arena, &words, recipe, "changes");
    add_words(arena, &words, recipe, "options");
    Texts typed = {0};
    add_text(arena, &typed, "daybreak");
    for (int i = 0; i < words.count; i++) {
        char *value = arena_copy(arena, printable(arena, words.at[i], INT_MAX));
        if (i >= first_option)
            add_text(arena, &typed, shell_word(arena, strsep(&value, "=")));
        if (value && *value)
            add_text(arena, &typed, shell_word(arena, value));
    }
    uint64_t seed = recipe_number(recipe, "seed");
    if (seed != default_options().players.seed)
        add_text(arena, &typed, arena_format(arena, "--seed %" PRIu64, seed));
    return join_texts(arena, typed, " ");
}

const char *recipe_command(Arena *arena, json_t *recipe, Shard shard) {
    Range trials = {recipe_number(recipe, "first_trial"), recipe_number(recipe, "trials")};
    return command_for(arena, recipe_stem(arena, recipe), trials, recipe_precision(recipe), shard);
}

void run_recipe(json_t *recipe, DaybreakError *error) {
    const Command *const *command = commands;
    while (*command && strcmp((*command)->name, text_of(recipe, "command")) != 0)
        command++;
    if (!*command || !is_long_job(*command)) {
        fail(error, DAYBREAK_BAD_INPUT, "The shards are of a study that this Daybreak lacks.");
        return;
    }
    Arena arena = {0};
    Texts words = {0};
    add_text(&arena, &words, (*command)->name);
    add_words(&arena, &words, recipe, "changes");
    add_words(&arena, &words, recipe, "options");
    static const char *const numbers[][2] = {
        {"seed", "seed"}, {"first_trial", "first-trial"}, {"trials", "trials"}};
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        uint64_t number = recipe_number(recipe, numbers[i][0]);
        if (number || i == 0)
            add_text(&arena, &words, arena_format(&arena, "--%s=%" PRIu64, numbers[i][1], number));
    }
    add_text(&arena, &words, "--");
    add_words(&arena, &words, recipe, "arguments");
    being_run = recipe;
    scenarios_loaded = 0;
    start_command(&arena, *command, words.count, words.at, error);
    being_run = NULL;
    arena_free(&arena);
}

bool is_running_recipe(void) {
    return being_run;
}

DaybreakScenario *next_recipe_scenario(DaybreakError *error) {
    json_t *scenario = json_array_get(json_object_get(being_run, "scenarios"), scenarios_loaded++);
    return daybreak_scenario_parse(scenario ? text_of(scenario, "written") : "",
                                   scenario ? text_of(scenario, "name") : "the shards", NULL,
                                   error);
}
