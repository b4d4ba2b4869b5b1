#include "report/odds.h"

#include "base/error.h"
#include "base/text.h"
#include "games/scenario.h"
#include "report/grid.h"

#include <ctype.h>
#include <string.h>

enum { BAR = 24 };

static bool has_options_of_factions(const OddsOptions *typed) {
    return typed->pool || typed->stat || typed->luck || typed->bonus || typed->support ||
           typed->harm || typed->injuries || typed->health || typed->radiation || typed->chems ||
           typed->attributes || typed->target_attributes || typed->table || typed->visible ||
           typed->aim || typed->close || typed->charge || typed->unlucky;
}

json_t *exact_odds(const DaybreakScenario *scenario, const char *const *words,
                   const OddsOptions *options, DaybreakError *error) {
    const Game *game = scenario->game;
    if (!game->odds)
        fail(error, DAYBREAK_BAD_INPUT, "odds has no exact answer for 'game: %s'. Use run.",
             game->name);
    else if (strcmp(game->name, "factions") != 0 && has_options_of_factions(options))
        fail(error, DAYBREAK_BAD_INPUT,
             "For 'game: %s', odds takes only --melee. Change anything else with --set.",
             game->name);
    else
        return game->odds(scenario, words, options, error);
    return NULL;
}

static double number_in(const json_t *json, const char *key) {
    return json_number_value(json_object_get(json, key));
}

static const char *text_in(const json_t *json, const char *key) {
    return json_string_value(json_object_get(json, key));
}

// Only what is impossible or certain is written as 0% or 100%.
static void add_percent(Grid *grid, double chance, int decimals) {
    double least = decimals == 1 ? 0.1 : 0.01, percent = 100 * chance;
    if (chance > 0 && percent < least / 2)
        grid_cell(grid, "<%.*f%%", decimals, least);
    else if (chance < 1 && percent > 100 - least / 2)
        grid_cell(grid, ">%.*f%%", decimals, 100 - least);
    else
        grid_cell(grid, "%.*f%%", chance > 0 && chance < 1 ? decimals : 0, percent);
}

static void print_test(FILE *out, const json_t *test) {
    fprintf(out, "Pool %g against %g, with Luck dice %g. Mean Hits %.2f; a critical in %.2f%%.\n",
            number_in(test, "pool"), number_in(test, "stat"), number_in(test, "luck_dice"),
            number_in(test, "mean_hits"), 100 * number_in(test, "critical"));
    Grid grid = {.align = ">>><"};
    grid_cell(&grid, "Hits");
    grid_cell(&grid, "chance");
    grid_cell(&grid, "or more");
    const json_t *hits = json_object_get(test, "hits");
    for (size_t i = 0; i < json_array_size(hits); i++) {
        double chance = json_real_value(json_array_get(hits, i)), or_more = 0;
        for (size_t more = i; more < json_array_size(hits); more++)
            or_more += json_real_value(json_array_get(hits, more));
        grid_end_row(&grid);
        grid_cell(&grid, "%zu", i);
        add_percent(&grid, chance, 2);
        add_percent(&grid, i ? or_more : 1, 2);
        grid_cell(&grid, "%s", bar_of(&grid.arena, chance, BAR));
    }
    grid_print(&grid, out);
}

static void print_sequence(FILE *out, const json_t *sequence) {
    Grid grid = {.align = "<<>"};
    grid_cell(&grid, "attacker");
    grid_cell(&grid, "weapon");
    grid_cell(&grid, "Incapacitated by then");
    size_t i;
    const json_t *attack;
    json_array_foreach (sequence, i, attack) {
        grid_end_row(&grid);
        grid_cell(&grid, "%s", text_in(attack, "attacker"));
        grid_cell(&grid, "%s", text_in(attack, "weapon"));
        add_percent(&grid, number_in(attack, "incapacitated"), 2);
    }
    grid_print(&grid, out);
}

static void print_attack(FILE *out, const json_t *attack) {
    const json_t *sequence = json_object_get(attack, "sequence");
    if (json_array_size(sequence) > 1)
        fprintf(out, "%zu attacks in a row", json_array_size(sequence));
    else
        fprintf(out, "%s with %s", text_in(json_array_get(sequence, 0), "attacker"),
                text_in(attack, "weapon"));
    fprintf(out, " against %s (Endurance %g, Health %g, Injuries %g, Harm %g):\n",
            text_in(attack, "target"), number_in(attack, "endurance"), number_in(attack, "health"),
            number_in(attack, "injuries"), number_in(attack, "harm"));
    Grid grid = {.align = "<><"};
    const char *name;
    json_t *value;
    json_object_foreach (json_object_get(attack, "results"), name, value) {
        double chance = json_real_value(value);
        // The game's own terms have capitals.
        grid_cell(&grid, "%c%s", strcmp(name, "nothing") ? toupper(*name) : *name, name + 1);
        add_percent(&grid, chance, 2);
        grid_cell(&grid, "%s", bar_of(&grid.arena, chance, BAR));
        grid_end_row(&grid);
    }
    grid_print(&grid, out);
    fputc('\n', out);
    if (json_array_size(sequence) > 1)
        print_sequence(out, sequence);
    else
        print_test(out, json_object_get(attack, "test"));
    if (json_is_true(json_object_get(attack, "pool_varies")) && json_array_size(sequence) == 1)
        fputs("An extra die can change this pool. The chances allow for that.\n", out);
    size_t i;
    json_array_foreach (json_object_get(attack, "idle_options"), i, value)
        fprintf(out, "%s changes nothing here.\n", json_string_value(value));
}

static void print_attacks(FILE *out, const json_t *attacks, int endurances) {
    Grid grid = {.align = "<>"};
    grid_cell(&grid, "weapon");
    grid_cell(&grid, "pool");
    for (int endurance = 1; endurance <= endurances; endurance++)
        grid_cell(&grid, "E%d", endurance);
    size_t i;
    const json_t *attack;
    json_array_foreach (attacks, i, attack) {
        const json_t *results = json_object_get(attack, "results");
        if (i % (size_t)endurances == 0) {
            grid_end_row(&grid);
            grid_cell(&grid, "%s", json_string_value(json_object_get(attack, "weapon")));
            grid_cell(&grid, "%g", number_in(json_object_get(attack, "test"), "pool"));
        }
        add_percent(&grid, number_in(results, "injury") + number_in(results, "incapacitated"), 1);
    }
    grid_print(&grid, out);
}

static void print_figures(FILE *out, const json_t *odds) {
    fprintf(out, "%s\n", text_in(odds, "title"));
    Grid grid = {.align = "<<><"};
    size_t i;
    const json_t *item;
    json_array_foreach (json_object_get(odds, "figures"), i, item) {
        const char *figure = text_in(item, "name"), *result;
        json_t *chance;
        json_object_foreach (json_object_get(item, "results"), result, chance) {
            grid_cell(&grid, "%s", figure);
            grid_cell(&grid, "%s", spoken(&grid.arena, result));
            add_percent(&grid, json_number_value(chance), 2);
            grid_cell(&grid, "%s", bar_of(&grid.arena, json_number_value(chance), BAR));
            grid_end_row(&grid);
            figure = "";
        }
    }
    grid_print(&grid, out);
    json_array_foreach (json_object_get(odds, "assumptions"), i, item)
        fprintf(out, "%s\n", json_string_value(item));
}

void print_odds(FILE *out, const json_t *odds) {
    if (json_object_get(odds, "figures")) {
        print_figures(out, odds);
    } else if (json_object_get(odds, "attacks")) {
        fprintf(out, "The chance of an Injury or worse, for %s, by the target's Endurance:\n",
                text_in(odds, "attacker"));
        print_attacks(out, json_object_get(odds, "attacks"), (int)number_in(odds, "endurances"));
    } else if (json_object_get(odds, "results")) {
        print_attack(out, odds);
    } else {
        print_test(out, json_object_get(odds, "test"));
    }
}
