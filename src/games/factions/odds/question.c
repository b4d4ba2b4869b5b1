#include "games/factions/odds/question.h"

#include "base/error.h"
#include "base/text.h"
#include "games/factions/load/names.h"
#include "games/factions/load/roster.h"
#include "games/factions/load/vocabulary.h"
#include "games/factions/odds/duel.h"
#include "games/scenario.h"
#include "scenario/values.h"

#include <string.h>

enum { USUAL_STAT = 4, USUAL_LUCK = 2, TABLE_ENDURANCES = 7 };

typedef struct {
    Arena *arena;
    const Node *root;
    const OddsOptions *typed;
    DaybreakError *error;
    OddsQuestion question;
    const char *attacker_names[MAX_ATTACKS], *target_name;
} Asking;

static double share(Chance chance) {
    return (double)chance / (double)SURE;
}

// If `text` is NULL, the number stays as it is.
static bool read_number(const Asking *asking, const char *option, const char *text, int least,
                        int most, int *number) {
    uint64_t count = 0;
    if (!read_count(option, text, (uint64_t)least, (uint64_t)most, &count, asking->error))
        return false;
    *number = text ? (int)count : *number;
    return true;
}

static bool refuse_name(const Asking *asking, const char *kind, const char *name,
                        const char *map_name) {
    Arena *arena = asking->arena;
    const Node *map = node_at(asking->root, map_name);
    return fail(asking->error, DAYBREAK_BAD_INPUT, "There is no %s '%s'. %s", kind,
                printable(arena, name, 80),
                suggest_name(arena, name, node_keys(arena, map), node_count(map)));
}

// A class, or a side's model as SIDE.MODEL. Returns its proper name, or NULL.
static const char *find_fighter(const Asking *asking, const char *name, Fighter *fighter) {
    *fighter = plain_fighter();
    if ((fighter->class = node_entry(node_at(asking->root, "classes"), name)))
        return fighter->class->key;
    FOR_EACH_CHILD (side, node_at(asking->root, "sides"))
        FOR_EACH_CHILD (model, node_at(side, "models")) {
            const char *path = arena_format(asking->arena, "%s.%s", side->key, model->key);
            if (same_name(path, name)) {
                fighter->model = model;
                fighter->class = class_of(asking->root, model);
                return path;
            }
        }
    return NULL;
}

// `name` is NULL for a plain model.
static bool add_attacker(Asking *asking, const char *name) {
    const OddsOptions *typed = asking->typed;
    int index = asking->question.attacker_count++, stat = -1;
    Fighter *fighter = &asking->question.attackers[index];
    *fighter = plain_fighter();
    const char *proper = name ? find_fighter(asking, name, fighter) : NULL;
    if (name && !proper)
        return refuse_name(asking, "class or SIDE.MODEL", name, "classes");
    if (!read_number(asking, "--stat", typed->stat, 1, MAX_STAT, &stat) ||
        !read_number(asking, "--luck", typed->luck, 0, MAX_STAT, &fighter->stats[LUCK]))
        return false;
    for (int i = 0; i < LUCK; i++)
        fighter->stats[i] = stat;
    const char *words = proper ? proper : "a model";
    if (typed->stat || !proper)
        words =
            arena_format(asking->arena, "%s of stat %d", words, typed->stat ? stat : USUAL_STAT);
    if (typed->luck || !proper)
        words = arena_format(asking->arena, "%s %s Luck %d", words, words == proper ? "of" : "and",
                             typed->luck ? fighter->stats[LUCK] : USUAL_LUCK);
    asking->attacker_names[index] = words;
    return true;
}

// A word that names both a class and a weapon is the attacker if a weapon follows it.
static bool read_attacks(Asking *asking, const char *const *words, int count) {
    OddsQuestion *question = &asking->question;
    const Node *weapons = node_at(asking->root, "weapons");
    for (int i = 0; i < count; i++) {
        if (question->attack_count == MAX_ATTACKS)
            return fail(asking->error, DAYBREAK_BAD_INPUT, "odds takes at most %d attacks.",
                        MAX_ATTACKS);
        bool is_attacker = i + 1 < count && (!find_weapon(asking->arena, weapons, words[i]) ||
                                             find_fighter(asking, words[i], &(Fighter){0}));
        if ((is_attacker || !i) && !add_attacker(asking, is_attacker ? words[i++] : NULL))
            return false;
        const Node *weapon = find_weapon(asking->arena, weapons, words[i]);
        if (!weapon)
            return refuse_name(asking, "weapon", words[i], "weapons");
        question->attacks[question->attack_count].attacker = question->attacker_count - 1;
        question->attacks[question->attack_count++].weapon = weapon;
    }
    return true;
}

static bool read_target(Asking *asking, const char *name) {
    OddsQuestion *question = &asking->question;
    const OddsOptions *typed = asking->typed;
    double number;
    question->target = plain_fighter();
    asking->target_name = "a target";
    if (name && !parse_number(name, &number)) {
        if (!(asking->target_name = find_fighter(asking, name, &question->target)))
            return refuse_name(asking, "class or SIDE.MODEL", name, "classes");
    } else if (!read_number(asking, "An Endurance", name, 1, MAX_STAT,
                            &question->target.stats[ENDURANCE])) {
        return false;
    }
    question->harm = question->injuries = -1;
    return read_number(asking, "--health", typed->health, 1, MAX_HEALTH,
                       &question->target.health) &&
           read_number(asking, "--harm", typed->harm, 0, MAX_HARM, &question->harm) &&
           read_number(asking, "--injuries", typed->injuries, 0, MAX_HEALTH - 1,
                       &question->injuries) &&
           read_number(asking, "--radiation", typed->radiation, 0, MAX_STAT, &question->radiation);
}

// As an entry of a checked scenario would hold them.
static bool read_attributes(Asking *asking, const char *const *names, const Node **entry) {
    const Node *attributes = node_at(asking->root, "attributes");
    Node *map = node_new(asking->arena, NODE_MAP, NULL, attributes->at);
    Node *list = node_imply(asking->arena, map, "attributes", NULL);
    for (; names && *names; names++) {
        Node *item = node_new(asking->arena, NODE_TEXT, NULL, attributes->at);
        if ((item->number = node_index(attributes, *names)) < 0)
            return refuse_name(asking, "attribute", *names, "attributes");
        item->text = node_nth(attributes, item->number)->key;
        node_append(list, item);
    }
    *entry = map;
    return true;
}

static bool read_chem(Asking *asking, const char *name) {
    const Node *chems = node_at(asking->root, "chems"), *chem = node_entry(chems, name);
    if (!chem)
        return refuse_name(asking, "chem", name, "chems");
    const Node *attribute =
        node_nth(node_at(asking->root, "attributes"), number_at(chem, "effect"));
    for (int moment = AT_SHOOTING; moment <= AT_CRITICAL; moment++)
        if (node_at(attribute, factions_moments[moment].key)) {
            asking->question.chems |= bit(node_index(chems, name));
            return true;
        }
    return fail(asking->error, DAYBREAK_BAD_INPUT, "--chem %s does not change an attack's dice.",
                chem->key);
}

static bool read_situation(Asking *asking) {
    const OddsOptions *typed = asking->typed;
    OddsQuestion *question = &asking->question;
    if (typed->close && typed->unlucky)
        return fail(asking->error, DAYBREAK_BAD_INPUT,
                    "A target cannot be both --close and beyond range (--unlucky). Use one.");
    bool has_brawl = typed->table;
    for (int i = 0; i < question->attack_count; i++)
        has_brawl |= number_at(question->attacks[i].weapon, "type") == MELEE_WEAPON;
    if (typed->charge && !has_brawl)
        return fail(
            asking->error, DAYBREAK_BAD_INPUT,
            "--charge is for a Brawl, and %s is not a melee weapon. Name one, or makeshift.",
            question->attacks[0].weapon->key);
    question->facts = (typed->visible ? 0 : bit(IN_COVER)) | (typed->aim ? bit(AIMED) : 0) |
                      (typed->close ? bit(CLOSE) : 0) | (typed->unlucky ? bit(BEYOND_RANGE) : 0) |
                      (typed->charge ? bit(CHARGING) : 0);
    for (const char **chem = typed->chems; chem && *chem; chem++)
        if (!read_chem(asking, *chem))
            return false;
    return read_number(asking, "--support", typed->support, 0, MAX_STAT, &question->helpers) &&
           read_number(asking, "--bonus", typed->bonus, 0, MAX_STAT, &question->bonus_dice) &&
           read_attributes(asking, typed->attributes, &question->attackers_extra) &&
           read_attributes(asking, typed->target_attributes, &question->targets_extra);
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
    return json_pack("{si si si so sf sf}", "pool", pool.dice, "stat", pool.stat, "luck_dice",
                     pool.luck, "hits", hits, "mean_hits", mean, "critical", critical);
}

// The options that were given, but without which the answer would be the same.
static json_t *idle_options(const Asking *asking, const OddsAnswer *answer) {
    const OddsOptions *typed = asking->typed;
    const char *names[] = {"--visible", "--aim",  "--close",     "--charge",          "--support",
                           "--bonus",   "--chem", "--attribute", "--target-attribute"};
    const bool given[] = {typed->visible, typed->aim,        typed->close,
                          typed->charge,  typed->support,    typed->bonus,
                          typed->chems,   typed->attributes, typed->target_attributes};
    OddsQuestion without[COUNT_OF(names)];
    for (int i = 0; i < COUNT_OF(names); i++)
        without[i] = asking->question;
    const int facts[] = {IN_COVER, AIMED, CLOSE, CHARGING};
    for (int i = 0; i < COUNT_OF(facts); i++)
        without[i].facts ^= bit(facts[i]);
    without[4].helpers = without[5].bonus_dice = 0;
    without[6].chems = 0;
    without[7].attackers_extra = without[8].targets_extra = NULL;
    json_t *idle = json_array();
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (!given[i])
            continue;
        OddsAnswer other = answer_odds(asking->root, &without[i], asking->arena);
        if (!memcmp(other.results, answer->results, sizeof other.results) &&
            !memcmp(other.test.hits, answer->test.hits, sizeof other.test.hits))
            json_array_append_new(idle, json_string(names[i]));
    }
    return idle;
}

static json_t *answer_json(const Asking *asking, const OddsAnswer *answer) {
    const OddsQuestion *question = &asking->question;
    json_t *results = json_object(), *sequence = json_array();
    for (int i = 0; i < RESULT_COUNT; i++)
        json_object_set_new(results, result_names[i], json_real(share(answer->results[i])));
    for (int i = 0; i < question->attack_count; i++)
        json_array_append_new(sequence,
                              json_pack("{ss ss sf}", "attacker",
                                        asking->attacker_names[question->attacks[i].attacker],
                                        "weapon", question->attacks[i].weapon->key, "incapacitated",
                                        share(answer->incapacitated_by[i])));
    const Victim *victim = &answer->victim;
    return json_pack(
        "{ss ss si si si si so so so sb so}", "weapon", question->attacks[0].weapon->key, "target",
        asking->target_name, "endurance", victim->endurance, "health", victim->health, "injuries",
        victim->injuries, "harm", victim->harm, "results", results, "sequence", sequence, "test",
        test_json(answer->pool, &answer->test), "pool_varies", answer->pool_varies, "idle_options",
        asking->typed->table ? json_array() : idle_options(asking, answer));
}

// It passes over the weapons that cannot make such an attack, unless none can.
static json_t *table_json(Asking *asking) {
    OddsQuestion *question = &asking->question;
    json_t *attacks = json_array();
    RELEASE_AT_END(release_json, attacks);
    OddsAnswer answer = {0};
    question->attack_count = 1;
    FOR_EACH_CHILD (weapon, node_at(asking->root, "weapons"))
        for (int endurance = 1; endurance <= TABLE_ENDURANCES; endurance++) {
            question->attacks[0].weapon = weapon;
            question->target.stats[ENDURANCE] = endurance;
            answer = answer_odds(asking->root, question, asking->arena);
            if (!answer.fault)
                json_array_append_new(attacks, answer_json(asking, &answer));
        }
    if (json_array_size(attacks))
        return json_pack("{ss si sO}", "attacker", asking->attacker_names[0], "endurances",
                         TABLE_ENDURANCES, "attacks", attacks);
    fail(asking->error, DAYBREAK_BAD_INPUT, "%s", answer.fault);
    return NULL;
}

static json_t *attacks_json(Asking *asking, const char *const *words, int count) {
    if (asking->typed->table)
        return add_attacker(asking, words[0]) && read_target(asking, NULL) && read_situation(asking)
                   ? table_json(asking)
                   : NULL;
    if (!read_attacks(asking, words, count - 1) || !read_target(asking, words[count - 1]) ||
        !read_situation(asking))
        return NULL;
    OddsAnswer answer = answer_odds(asking->root, &asking->question, asking->arena);
    if (!answer.fault)
        return answer_json(asking, &answer);
    fail(asking->error, DAYBREAK_BAD_INPUT, "%s", answer.fault);
    return NULL;
}

static json_t *bare_test_json(const Asking *asking) {
    const OddsOptions *typed = asking->typed;
    int dice = 0, stat = USUAL_STAT, luck = USUAL_LUCK, bonus = 0;
    if (!read_number(asking, "--pool", typed->pool, 1, MAX_POOL - MAX_STAT, &dice) ||
        !read_number(asking, "--stat", typed->stat, 1, MAX_STAT, &stat) ||
        !read_number(asking, "--luck", typed->luck, 0, MAX_STAT, &luck) ||
        !read_number(asking, "--bonus", typed->bonus, 0, MAX_STAT, &bonus))
        return NULL;
    Pool pool = closed((Pool){dice, luck, stat, bonus, typed->unlucky ? UNLUCKY : 0});
    TestOdds test;
    test_odds(SURE, pool, &test);
    return json_pack("{so}", "test", test_json(pool, &test));
}

static const char *fault_in(const OddsOptions *typed, int word_count) {
    if (typed->melee)
        return "--melee is not for Factions. Name a melee weapon, or makeshift.";
    if (typed->pool)
        return word_count || typed->table || typed->harm || typed->support || typed->chems ||
                       typed->attributes || typed->target_attributes || typed->visible ||
                       typed->aim || typed->close || typed->charge || typed->injuries ||
                       typed->health || typed->radiation
                   ? "--pool is a test with no weapon or target. Give it only --stat, --luck, "
                     "--bonus and --unlucky."
                   : NULL;
    if (typed->table && (word_count > 1 || typed->radiation))
        return "--table has every weapon and Endurance. Name at most the attacker, and leave out "
               "--radiation.";
    if (!typed->table && word_count < 2)
        return "Name a weapon and a target, as in: daybreak odds boss combat_rifle alpha\nOr see "
               "every weapon with: daybreak odds --table";
    return NULL;
}

json_t *factions_odds(const DaybreakScenario *scenario, const char *const *words,
                      const OddsOptions *options, DaybreakError *error) {
    int count = 0;
    while (words[count])
        count++;
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    Asking asking = {&arena, scenario->settings, options, error};
    const char *fault = fault_in(options, count);
    if (!fault)
        return options->pool ? bare_test_json(&asking) : attacks_json(&asking, words, count);
    fail(error, DAYBREAK_BAD_INPUT, "%s", fault);
    return NULL;
}
