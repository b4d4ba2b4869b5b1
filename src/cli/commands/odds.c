// The exact odds of a Factions test or attack.
#include "report/odds.h"
#include "cli/command.h"

static OddsOptions typed;
static const char *scenario_name;

static bool odds(const char *const *arguments, DaybreakError *error) {
    if (typed.pool && (scenario_name || shared.changes))
        return fail(
            error, DAYBREAK_BAD_INPUT,
            "--pool is a test with no weapon or target, so it takes no --scenario or --set.");
    DaybreakScenario *scenario =
        daybreak_scenario_load(scenario_name ? scenario_name : "factions", shared.changes, error);
    json_t *json = scenario ? exact_odds(scenario, arguments, &typed, error) : NULL;
    daybreak_scenario_free(scenario);
    if (!json)
        return false;
    if (shared.json) {
        print_json(json);
    } else {
        print_odds(stdout, json);
        json_decref(json);
    }
    return true;
}

#define WITH(name, member, help, value)                                                            \
    { name, 0, POPT_ARG_STRING, &typed.member, 0, help, value }
#define SWITCH(name, member, help)                                                                 \
    { name, 0, POPT_ARG_NONE, &typed.member, 0, help, NULL }

const Command odds_command = {
    "odds",
    35,
    "Work out the exact odds of an attack",
    "[ATTACKER] WEAPON... TARGET-or-ENDURANCE",
    0,
    99,
    "daybreak odds boss combat_rifle alpha --visible --harm 1\n"
    "daybreak odds handmade_rifle 4 --stat 5 --luck 2\n"
    "daybreak odds boss combat_rifle combat_rifle made_man syringer alpha\n"
    "daybreak odds made_man --table\n"
    "daybreak odds --pool 5 --stat 6 --luck 3",
    (const struct poptOption[]){
        SWITCH("melee", melee, "outside Factions: a melee, in place of a volley"),
        SWITCH("table", table, "every weapon against each Endurance"),
        WITH("pool", pool, "just a test of this many dice", "N"),
        WITH("stat", stat, "the attacker's statistics (default: its own, or 4)", "N"),
        WITH("luck", luck, "its Luck (default: its own, or 2)", "N"),
        SWITCH("visible", visible, "the target is wholly visible"),
        SWITCH("aim", aim, "use the weapon's Aim"),
        SWITCH("close", close, "within half its range, for Storm"),
        SWITCH("charge", charge, "it has just moved into contact"),
        SWITCH("unlucky", unlucky, "beyond Effective Range"),
        WITH("support", support, "supporters, or friends in the Brawl", "N"),
        WITH("bonus", bonus, "any other Bonus Dice", "N"),
        {"chem", 0, POPT_ARG_ARGV, &typed.chems, 0, "psycho or steady; may be repeated", "NAME"},
        {"attribute", 0, POPT_ARG_ARGV, &typed.attributes, 0,
         "one more that the attacker has; may be repeated", "NAME"},
        {"target-attribute", 0, POPT_ARG_ARGV, &typed.target_attributes, 0,
         "the same for the target", "NAME"},
        WITH("harm", harm, "Harm already on the target", "N"),
        WITH("injuries", injuries, "Injuries already on it", "N"),
        WITH("health", health, "its Health (default: its own, or 1)", "N"),
        WITH("radiation", radiation, "Radiation Tokens near it", "N"),
        {"scenario", 0, POPT_ARG_STRING, &scenario_name, 0,
         "the game, figures and rulings to use (default: factions)", "FILE"},
        INCLUDE_OPTIONS(change_options),
        INCLUDE_OPTIONS(json_options),
        POPT_TABLEEND},
    odds,
};
