// The exact odds of a Factions test or attack, from games/factions/rules/exact.h.
#include "base/text.h"
#include "cli/command.h"
#include "games/factions/load/roster.h"
#include "games/factions/rules/exact.h"
#include "report/odds_text.h"

#include <string.h>

enum { USUAL_STAT = 4, USUAL_LUCK = 2, TABLE_ENDURANCES = 7 };

static struct {
    const char *scenario, *pool, *stat, *luck, *bonus, *support, *harm, *injuries, *health;
    const char *radiation, **chems;
    int table, visible, aim, close, charge, unlucky;
} typed;

static const char *const result_names[RESULT_COUNT] = {"nothing", "harm", "injury",
                                                       "incapacitated"};

// One attack, or with the weapon and the target's Endurance changed, a table of them.
typedef struct {
    Arena *arena;
    const Node *root;
    DamageRules rules;
    Profile attacker, target;
    const char *attacker_name, *target_name;
    Situation situation;
    int injuries, radiation;
} Question;

static double share(Chance chance) {
    return (double)chance / (double)SURE;
}

static bool read_number(const char *option, const char *text, int least, int most, int *number,
                        DaybreakError *error) {
    uint64_t count = (uint64_t)*number;
    if (!read_count(option, text, (uint64_t)least, (uint64_t)most, &count, error))
        return false;
    *number = (int)count;
    return true;
}

static bool refuse_name(Arena *arena, const char *kind, const char *name, const Node *map,
                        DaybreakError *error) {
    return fail(error, DAYBREAK_BAD_INPUT, "There is no %s '%s'. %s", kind,
                printable(arena, name, 80),
                suggest_name(arena, name, node_keys(arena, map), node_count(map)));
}

static Profile usual_model(int stat) {
    Profile profile = {.health = 1};
    for (int i = 0; i < STAT_COUNT; i++)
        profile.stats[i] = i == LUCK ? USUAL_LUCK : stat;
    return profile;
}

// A class, or a side's model as SIDE.MODEL. `name` gets its proper spelling.
static bool read_model(const Question *question, const char **name, Profile *profile,
                       DaybreakError *error) {
    const Node *classes = node_at(question->root, "classes"), *entry = node_entry(classes, *name);
    if (entry)
        *name = entry->key;
    FOR_EACH_CHILD (side, node_at(question->root, "sides"))
        FOR_EACH_CHILD (model, node_at(side, "models")) {
            const char *path = arena_format(question->arena, "%s.%s", side->key, model->key);
            if (!entry && same_name(path, *name)) {
                entry = model;
                *name = path;
            }
        }
    *profile = read_stats(entry);
    return entry || refuse_name(question->arena, "class or SIDE.MODEL", *name, classes, error);
}

static bool read_attacker(Question *question, const char *name, DaybreakError *error) {
    Profile *attacker = &question->attacker;
    int stat = USUAL_STAT;
    *attacker = usual_model(stat);
    if ((name && !read_model(question, &name, attacker, error)) ||
        !read_number("--stat", typed.stat, 1, MAX_STAT, &stat, error) ||
        !read_number("--luck", typed.luck, 0, MAX_STAT, &attacker->stats[LUCK], error))
        return false;
    for (int i = 0; typed.stat && i < LUCK; i++)
        attacker->stats[i] = stat;
    question->attacker_name =
        name && !typed.stat && !typed.luck
            ? name
            : arena_format(question->arena, "a model of %s and Luck %d",
                           name && !typed.stat ? arena_format(question->arena, "%s's stats", name)
                                               : arena_format(question->arena, "stat %d", stat),
                           attacker->stats[LUCK]);
    return true;
}

static bool read_target(Question *question, const char *name, DaybreakError *error) {
    Profile *target = &question->target;
    double number;
    *target = usual_model(USUAL_STAT);
    bool is_named = name && !parse_number(name, &number);
    if (is_named
            ? !read_model(question, &name, target, error)
            : !read_number("An Endurance", name, 1, MAX_STAT, &target->stats[ENDURANCE], error))
        return false;
    question->target_name = is_named ? name : "a target";
    return read_number("--health", typed.health, 1, MAX_HEALTH, &target->health, error) &&
           read_number("--injuries", typed.injuries, 0, target->health - 1, &question->injuries,
                       error) &&
           read_number("--radiation", typed.radiation, 0, MAX_STAT, &question->radiation, error);
}

// Two doses of one kind do not add up.
static bool read_chem(Question *question, const char *name, DaybreakError *error) {
    const Node *chems = node_at(question->root, "chems"), *chem = node_entry(chems, name);
    if (!chem)
        return refuse_name(question->arena, "chem", name, chems, error);
    int effect = number_at(chem, "effect");
    if (effect != BONUS_DICE && effect != BETTER_PERCEPTION)
        return fail(error, DAYBREAK_BAD_INPUT, "--chem %s does not change an attack's dice.",
                    chem->key);
    int *amount = effect == BONUS_DICE ? &question->situation.chem_dice
                                       : &question->situation.chem_perception;
    *amount = greater(*amount, number_at(chem, "amount"));
    return true;
}

static bool read_situation(Question *question, DaybreakError *error) {
    Situation *situation = &question->situation;
    *situation = (Situation){.wholly_visible = typed.visible,
                             .aimed = typed.aim,
                             .within_half_range = typed.close,
                             .beyond_range = typed.unlucky,
                             .moved_into_contact = typed.charge};
    if (typed.close && typed.unlucky)
        return fail(error, DAYBREAK_BAD_INPUT,
                    "A target cannot be both --close and beyond range (--unlucky). Use one.");
    for (const char **chem = typed.chems; chem && *chem; chem++)
        if (!read_chem(question, *chem, error))
            return false;
    int bonus = 0;
    bool is_read =
        read_number("--harm", typed.harm, 0, question->rules.harm_limit, &situation->harm, error) &&
        read_number("--support", typed.support, 0, MAX_STAT, &situation->helpers, error) &&
        read_number("--bonus", typed.bonus, 0, MAX_STAT, &bonus, error);
    situation->helpers += bonus;
    return is_read;
}

static Victim victim_in(const Question *question) {
    return victim_of(&question->target, (Wounds){question->situation.harm, question->injuries},
                     question->radiation);
}

static json_t *test_json(Pool pool, const TestOdds *test) {
    json_t *hits = json_array();
    double mean = 0, critical = 0;
    for (int i = 0; i <= test->most; i++) {
        double chance = share(test->hits[0][i] + test->hits[1][i]);
        json_array_append_new(hits, json_real(chance));
        mean += i * chance;
        critical += share(test->hits[1][i]);
    }
    return json_pack("{si si si so sf sf}", "pool", pool.plain + pool.lucky, "stat", pool.stat,
                     "luck_dice", pool.lucky, "hits", hits, "mean_hits", mean, "critical",
                     critical);
}

static json_t *attack_json(const Question *question, const Weapon *weapon) {
    Pool pool = attack_pool(&question->attacker, weapon, &question->situation);
    Victim victim = victim_in(question);
    TestOdds test;
    test_odds(pool, &test);
    AttackOdds odds = attack_odds(&question->rules, &test, weapon, &victim);
    json_t *results = json_object();
    for (int i = 0; i < RESULT_COUNT; i++)
        json_object_set_new(results, result_names[i], json_real(share(odds.result[i])));
    return json_pack("{ss si si so so}", "weapon", weapon->name, "endurance", victim.endurance,
                     "health", victim.health, "results", results, "test", test_json(pool, &test));
}

// Such an attack cannot be made at all.
static bool is_out_of_reach(const Weapon *weapon) {
    return typed.unlucky && (weapon->cqb || weapon->type == MELEE_WEAPON);
}

static json_t *table_json(Question *question) {
    json_t *attacks = json_array();
    FOR_EACH_CHILD (entry, node_at(question->root, "weapons")) {
        Weapon weapon = read_weapon(entry);
        for (int endurance = 1; endurance <= TABLE_ENDURANCES && !is_out_of_reach(&weapon);
             endurance++) {
            question->target.stats[ENDURANCE] = endurance;
            json_array_append_new(attacks, attack_json(question, &weapon));
        }
    }
    return attacks;
}

static bool answer_attack(Question *question, const char *const *arguments, int count,
                          DaybreakError *error) {
    const char *attacker = count % 2 ? *arguments++ : NULL;
    const Node *weapons = node_at(question->root, "weapons");
    const Node *entry = count < 2 ? NULL : node_entry(weapons, arguments[0]);
    if (count >= 2 && !entry)
        return refuse_name(question->arena, "weapon", arguments[0], weapons, error);
    if (!read_attacker(question, attacker, error) ||
        !read_target(question, entry ? arguments[1] : NULL, error) ||
        !read_situation(question, error))
        return false;
    Weapon weapon = entry ? read_weapon(entry) : (Weapon){0};
    if (entry && is_out_of_reach(&weapon))
        return fail(error, DAYBREAK_BAD_INPUT,
                    "%s cannot attack beyond its range. Leave out --unlucky.", weapon.name);
    json_t *json = entry ? attack_json(question, &weapon) : table_json(question);
    if (shared.json) {
        print_json(entry ? json : json_pack("{so}", "attacks", json));
        return true;
    }
    if (entry) {
        Victim victim = victim_in(question);
        printf("%s with %s against %s (Endurance %d, Health %d, Injuries %d, Harm %d):\n",
               question->attacker_name, weapon.name, question->target_name, victim.endurance,
               victim.health, question->injuries, question->situation.harm);
        print_attack(stdout, json);
    } else {
        printf("The chance of an Injury or worse, for %s, by the target's Endurance:\n",
               question->attacker_name);
        print_attacks(stdout, json, TABLE_ENDURANCES);
    }
    json_decref(json);
    return true;
}

static bool answer_test(DaybreakError *error) {
    int dice = 0, stat = USUAL_STAT, luck = USUAL_LUCK, bonus = 0;
    if (!read_number("--pool", typed.pool, 1, MAX_POOL - MAX_STAT, &dice, error) ||
        !read_number("--stat", typed.stat, 1, MAX_STAT, &stat, error) ||
        !read_number("--luck", typed.luck, 0, MAX_STAT, &luck, error) ||
        !read_number("--bonus", typed.bonus, 0, MAX_STAT, &bonus, error))
        return false;
    Pool pool = typed.unlucky ? make_pool(dice, stat, 0) : make_pool(dice + bonus, stat, luck);
    TestOdds test;
    test_odds(pool, &test);
    json_t *json = json_pack("{so}", "test", test_json(pool, &test));
    if (shared.json) {
        print_json(json);
    } else {
        print_test(stdout, json_object_get(json, "test"));
        json_decref(json);
    }
    return true;
}

static bool odds(const char *const *arguments, DaybreakError *error) {
    int count = 0;
    while (arguments[count])
        count++;
    if (typed.pool)
        return count || typed.table || typed.harm || typed.support || typed.chems ||
                       typed.visible || typed.aim || typed.close || typed.charge ||
                       typed.injuries || typed.health || typed.radiation || typed.scenario ||
                       shared.changes
                   ? fail(error, DAYBREAK_BAD_INPUT,
                          "--pool is a test with no weapon or target. Give it only --stat, --luck, "
                          "--bonus and --unlucky.")
                   : answer_test(error);
    if (typed.table && (count > 1 || typed.radiation))
        return fail(error, DAYBREAK_BAD_INPUT,
                    "--table has every weapon and Endurance. Name at most the attacker, and leave "
                    "out --radiation.");
    if (!typed.table && count < 2)
        return fail(error, DAYBREAK_BAD_INPUT,
                    "Name a weapon and a target, as in: daybreak odds boss combat_rifle alpha\n"
                    "Or see every weapon with: daybreak odds --table");
    DaybreakScenario *scenario =
        daybreak_scenario_load(typed.scenario ? typed.scenario : "factions", shared.changes, error);
    if (!scenario)
        return false;
    Question question = {&scenario->arena, scenario->settings};
    if (strcmp(scenario->game->name, "factions") != 0) {
        fail(error, DAYBREAK_BAD_INPUT, "odds is for 'game: factions', and this scenario is '%s'.",
             scenario->game->name);
    } else {
        question.rules = read_damage_rules(question.root);
        answer_attack(&question, arguments, count, error);
    }
    daybreak_scenario_free(scenario);
    return !error->status;
}

#define WITH(name, member, help, value)                                                            \
    { name, 0, POPT_ARG_STRING, &typed.member, 0, help, value }
#define SWITCH(name, member, help)                                                                 \
    { name, 0, POPT_ARG_NONE, &typed.member, 0, help, NULL }

const Command odds_command = {
    "odds",
    35,
    "Work out the exact odds of one Factions attack",
    "[ATTACKER] WEAPON TARGET-or-ENDURANCE",
    0,
    3,
    "daybreak odds boss combat_rifle alpha --visible --harm 1\n"
    "daybreak odds handmade_rifle 4 --stat 5 --luck 2\n"
    "daybreak odds made_man --table\n"
    "daybreak odds --pool 5 --stat 6 --luck 3",
    (const struct poptOption[]){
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
        WITH("harm", harm, "Harm already on the target", "N"),
        WITH("injuries", injuries, "Injuries already on it", "N"),
        WITH("health", health, "its Health (default: its own, or 1)", "N"),
        WITH("radiation", radiation, "Radiation Tokens near it", "N"),
        WITH("scenario", scenario, "take classes, weapons and rulings from this", "FILE"),
        INCLUDE_OPTIONS(change_options),
        INCLUDE_OPTIONS(json_options),
        POPT_TABLEEND},
    odds,
};
