#include "effects/check.h"

#include "base/text.h"
#include "effects/written.h"

#include <string.h>

typedef struct {
    const Vocabulary *vocabulary;
    const Node *root;
    Problems *problems;
} Checker;

static const char *const definitions[] = {"attributes", "house_rules"};

// Each attribute, and then each house rule.
#define FOR_EACH_DEFINITION(definition, root)                                                      \
    for (int map_ = 0; map_ < COUNT_OF(definitions); map_++)                                       \
        FOR_EACH_CHILD (definition, node_at(root, definitions[map_]))

// The nearest fact, if one is near, and then all of them.
static const char *fact_advice(const Checker *checker, const char *text) {
    Arena *arena = checker->problems->arena;
    const char *names[2 * (MAX_FIELDS + MAX_ENTRIES)], *all = "has.ATTRIBUTE";
    int count = 0;
    for (const Fact *fact = checker->vocabulary->facts; fact->name; fact++) {
        names[count++] = fact_pattern(arena, fact);
        all = arena_format(arena, "%s, %s", all, names[count - 1]);
    }
    FOR_EACH_CHILD (attribute, node_at(checker->root, "attributes"))
        names[count++] = arena_format(arena, "has.%s", attribute->key);
    for (int i = 0; i < count; i++)
        names[count + i] = arena_format(arena, "other.%s", names[i]);
    const char *hint = node_entry(node_at(checker->root, "attributes"), text)
                           ? arena_format(arena, "Did you mean 'has.%s'? ", text)
                           : near_miss(checker->problems, text, names, 2 * count);
    return arena_format(arena, "%sChoose from: %s. Write other.FACT for the figure opposite.", hint,
                        all);
}

static bool is_asked_in(const Checker *checker, const Node *effect, FactCheck fact) {
    for (int unless = 0; unless < 2; unless++)
        FOR_EACH_CHILD (item, node_at(effect, unless ? "unless" : "if")) {
            FactCheck asked;
            if (read_fact(checker->vocabulary, checker->root, item->text, &asked) &&
                asked.fact == fact.fact && asked.argument == fact.argument)
                return true;
        }
    return false;
}

// Whether any effect's condition has this fact: at one moment, or at any if that is NULL.
static bool is_asked(const Checker *checker, const char *at_moment, FactCheck fact) {
    FOR_EACH_DEFINITION (definition, checker->root)
        FOR_EACH_WRITTEN (effect, moment, definition)
            if ((!at_moment || !strcmp(moment->key, at_moment)) &&
                is_asked_in(checker, effect, fact))
                return true;
    return false;
}

// To ignore a fact that nothing reads would look like a rule that is worth nothing.
static void check_ignored(const Checker *checker, const Node *moment, const Node *item,
                          FactCheck fact) {
    const char *choices = "";
    for (const char *const *name = item->setting->choices; name && *name; name++) {
        FactCheck read;
        if (read_fact(checker->vocabulary, checker->root, *name, &read) && read.fact == fact.fact &&
            read.of_other == fact.of_other)
            return;
        choices = arena_format(checker->problems->arena, "%s%s, ", choices, *name);
    }
    if (fact.fact != HAS_ATTRIBUTE && !is_asked(checker, moment->key, fact))
        mistake(checker->problems, item->at,
                "nothing reads '%s' at %s, so to ignore it would change nothing. Choose from: "
                "%shas.ATTRIBUTE, or a fact in another effect's condition at this moment.",
                item->text, moment->key, choices);
}

static void check_facts(const Checker *checker, const Node *moment, const Node *effect) {
    static const char *const keys[] = {"if", "unless", "ignore"};
    for (int i = 0; i < COUNT_OF(keys); i++)
        FOR_EACH_CHILD (item, node_at(effect, keys[i])) {
            FactCheck fact;
            if (checker->problems->shown == MAX_PROBLEMS_SHOWN)
                return;
            if (!read_fact(checker->vocabulary, checker->root, item->text, &fact))
                mistake(checker->problems, item->at, "'%s' is not a fact of this game. %s",
                        item->text, fact_advice(checker, item->text));
            else if (i == 2)
                check_ignored(checker, moment, item, fact);
        }
}

static void check_has_verb(const Checker *checker, const Node *moment, const Node *effect) {
    FOR_EACH_CHILD (key, effect)
        if (!is_condition(key->setting))
            return;
    const Setting *fields[MAX_FIELDS];
    const char *verbs = "";
    for (int count = setting_fields(effect->setting, fields), i = 0; i < count; i++)
        if (!is_condition(fields[i]))
            verbs = arena_format(checker->problems->arena, "%s%s%s", verbs, *verbs ? ", " : "",
                                 fields[i]->key);
    mistake(checker->problems, effect->at, "this effect at %s does nothing. Give it one of: %s.",
            moment->key, verbs);
}

static void check_effect(const Checker *checker, const Node *moment, const Node *effect,
                         bool is_whole) {
    Problems *problems = checker->problems;
    check_facts(checker, moment, effect);
    const Node *on_a = node_at(effect, "on_a");
    int lowest, highest, sides = checker->vocabulary->die_sides;
    if (on_a && !read_faces(on_a->text, sides, &lowest, &highest))
        mistake(problems, on_a->at,
                "on_a cannot be '%s'. Give faces of a die from 1 to %d, as in 5+, 1-3 or 6.",
                on_a->text, sides);
    if (!is_whole)
        return;
    check_has_verb(checker, moment, effect);
    const Node *within = node_at(effect, "within"), *to = node_at(effect, "to");
    if (within && !(set_at(effect, "for") & (FOR_FRIENDS | FOR_ENEMIES)))
        mistake(problems, within->key_at, "within needs 'for: friends' or 'for: enemies'.");
    if (to && !node_at(effect, "gain") && !node_at(effect, "lose"))
        mistake(problems, to->key_at,
                "'to' says who gains or loses an attribute, so it needs gain or lose.");
}

void check_effects(const Vocabulary *vocabulary, const Node *root, Problems *problems) {
    Checker checker = {vocabulary, root, problems};
    bool is_whole = !problems->mistakes;
    FOR_EACH_DEFINITION (definition, root)
        FOR_EACH_WRITTEN (effect, moment, definition)
            check_effect(&checker, moment, effect, is_whole);
    FOR_EACH_CHILD (rule, node_at(root, "house_rules"))
        if (node_entry(node_at(root, "attributes"), rule->key))
            mistake(problems, rule->key_at,
                    "'%s' is an attribute too. Give the house rule another name.", rule->key);
}

// A slip in an option's path would define something new, and leave what was meant unchanged.
static void check_spelling(const Node *map, const Node *definition, Problems *problems) {
    if (definition->key_at.line || is_printed(definition) || strlen(definition->key) < 4)
        return;
    FOR_EACH_CHILD (other, map)
        if (other->key_at.line && name_distance(other->key, definition->key) == 1)
            mistake(problems, definition->key_at,
                    "%s has no '%s'. Did you mean '%s'? To add it, write it in a file.", map->key,
                    definition->key, other->key);
}

typedef struct {
    int attributes, effects, with_uses;
} Amounts;

static void check_limit(int amount, int most, const char *what, const Node *definition,
                        Problems *problems) {
    if (amount > most && !problems->mistakes)
        mistake(
            problems, definition->key_at,
            "with '%s' there are more than %d %s in play, counting the printed ones. Remove some.",
            definition->key, most, what);
}

static void add_to_play(Amounts *amounts, const Node *definition, Problems *problems) {
    FOR_EACH_WRITTEN (effect, moment, definition) {
        amounts->effects++;
        amounts->with_uses += node_at(effect, "uses") != NULL;
    }
    check_limit(++amounts->attributes, MAX_IN_PLAY, "attributes and house rules", definition,
                problems);
    check_limit(amounts->effects, MAX_EFFECTS, "effects", definition, problems);
    check_limit(amounts->with_uses, MAX_WITH_USES, "effects with uses", definition, problems);
}

// A game may give an attribute switches of its own, which name rules that are not effects.
static bool has_own_switch(const Node *attribute) {
    FOR_EACH_CHILD (key, attribute)
        if (key->setting->type == SETTING_BOOLEAN && key->number &&
            strcmp(key->key, "drawback") != 0)
            return true;
    return false;
}

void check_effects_in_play(const Vocabulary *vocabulary, const Node *root, Problems *problems) {
    Checker checker = {vocabulary, root, problems};
    Fielded fielded;
    find_fielded(vocabulary, root, &fielded);
    Amounts amounts = {0};
    const Node *attributes = node_at(root, "attributes"), *rules = node_at(root, "house_rules");
    int place = 0;
    for (const Node *attribute = node_first(attributes); attribute;
         attribute = attribute->next, place++) {
        if (!is_fielded(&fielded, place)) {
            check_spelling(attributes, attribute, problems);
            continue;
        }
        add_to_play(&amounts, attribute, problems);
        if (!is_printed(attribute) && !count_written(attribute) && !has_own_switch(attribute) &&
            !is_asked(&checker, NULL, (FactCheck){HAS_ATTRIBUTE, place}))
            warning(problems, attribute->key_at,
                    "'%s' is in play, but has no effects, so it changes nothing.", attribute->key);
    }
    FOR_EACH_CHILD (rule, rules) {
        check_spelling(rules, rule, problems);
        add_to_play(&amounts, rule, problems);
    }
}
