#include "games/encounter/load/settings.h"

#include "base/text.h"
#include "effects/load.h"
#include "effects/written.h"
#include "games/encounter/load/vocabulary.h"
#include "scenario/roster.h"
#include "scenario/source.h"

#include <string.h>

static const Setting rep_and_weapon[] = {
    {"rep", SETTING_INTEGER,
     "Reputation: a die at or under it passes. A figure without one has that of its place on the "
     "class list.",
     1, 6, .required = true, .helps = 1},
    {"weapon", SETTING_NAME,
     "Its gun. A figure without one has that of its place on the class list.",
     .choices = CHOICES("unarmed"), .refers_to = "weapons", .required = true},
    {0},
};

const Setting melee_weapon_and_star[] = {
    {"melee_weapon", SETTING_BOOLEAN, "More dice in melee.", .fallback = "false", .helps = 1},
    {"star", SETTING_BOOLEAN, "Has Star Power, Extraordinary Effort and Free Will.",
     .fallback = "false", .helps = 1},
    {0},
};

const Setting figure_settings[] = {
    {.type = SETTING_INCLUDE, .fields = rep_and_weapon},
    {.type = SETTING_INCLUDE, .fields = melee_weapon_and_star},
    ATTRIBUTES_SETTING("Its attributes; [] is none. The default is its class's."),
    {"count", SETTING_INTEGER, "How many such figures.", 0, MAX_SIDE, .fallback = "1", .helps = 1},
    {0},
};

static const Setting figure[] = {
    {.type = SETTING_INCLUDE, .fields = figure_settings},
    LEADER_SETTING,
    STATE_SETTING,
    {0},
};

const Setting tactic_settings[] = {
    {"tactic", SETTING_CHOICE,
     "spread: a shot at each enemy in turn. focus, leader_first, weakest_first: all shots at one "
     "enemy. charge: gunmen charge too.",
     .fallback = "spread",
     .choices = CHOICES("spread", "focus", "leader_first", "weakest_first", "charge")},
    WITHDRAW_SETTING,
    {0},
};

static const Setting side[] = {
    CLASS_SETTING,
    {"cover", SETTING_CHANCE,
     "In cover for the whole fight, or the chance of that. The default follows the situation.",
     .helps = 1},
    {.type = SETTING_INCLUDE, .fields = tactic_settings},
    SIZE_SETTING,
    {"figures", SETTING_NAMED, "The band, in list order.", 0, MAX_SIDE, .optional = true,
     .fields = FIELDS({"FIGURE", SETTING_GROUP, .fields = figure})},
    {0},
};

static const Setting class_row[] = {
    {.type = SETTING_INCLUDE, .fields = rep_and_weapon},
    {"else_rep", SETTING_INTEGER, "The Rep that the row's footnote gives.", 1, 6, .helps = 1},
    {"else_on", SETTING_INTEGER, "The footnote applies on a die at or under this.", 0, 6,
     .helps = -1},
    {0},
};

const Setting class_settings[] = {
    {"attribute", SETTING_NAME, "What its figures have unless they list their own.",
     .refers_to = "attributes"},
    ATTRIBUTES_SETTING("The same, as a list. It takes the place of attribute."),
    {"leavers", SETTING_INTEGER, "How many leave when Will to Fight passes one die.", 0, MAX_SIDE,
     .required = true, .helps = -1},
    {"untrained", SETTING_BOOLEAN, "Misses when Shooting passes one die, as Citizens do.",
     .fallback = "false", .helps = -1},
    {"list", SETTING_NAMED, "The class list. Its last row repeats.", 1, MAX_SIDE,
     .fields = FIELDS({"ROW", SETTING_GROUP, .fields = class_row})},
    {0},
};

const Setting fight_rulings[] = {
    SIX_RULING,
    {"cover_after_first_activation", SETTING_BOOLEAN,
     "Everyone is in cover from the second activation on.", .fallback = "false"},
    {"will_to_fight", SETTING_CHOICE, "Who tests after an activation.", .fallback = "both",
     .choices = CHOICES("both", "inactive_side")},
    {"action_roll", SETTING_CHOICE,
     "Whether the sides take turns after one Action test, or test for each activation.",
     .fallback = "once", .choices = CHOICES("once", "every_activation")},
    ADVANTAGE_ROLL_RULING,
    MELEE_DICE_RULING,
    {"max_activations", SETTING_INTEGER, "A fight still going after this many is unresolved.", 1,
     10000, .fallback = "200"},
    {0},
};

#define GROUP(name, ...)                                                                           \
    { name, SETTING_GROUP, .fields = FIELDS(__VA_ARGS__) }

const Setting fight_tables[] = {
    GROUP("action", TABLE_NUMBER("dice", "Dice in the Action test. The best two count.", 1, 6, 2),
          TABLE_NUMBER("advantage_on",
                       "The first side has the Advantage on a die at or under this.", 0, 6, 3)),
    GROUP("shooting",
          TABLE_NUMBER("dice", "Dice in the Shooting test. The best two count.", 1, 6, 2)),
    GROUP("damage",
          TABLE_NUMBER("dead_on", "A score at or over this kills outright. No bare die reaches 7.",
                       1, 12, 6)),
    GROUP("melee", TABLE_NUMBER("dice", "Each fighter's dice.", 1, 6, 2),
          TABLE_NUMBER("weapon_dice", "More dice for a melee weapon.", 0, 6, 1),
          TABLE_NUMBER(
              "decisive_lead",
              "A lead of this many passes puts the loser out of the fight with no further roll.", 1,
              12, 2),
          TABLE_NUMBER("rep_lost", "The Rep that a tied or narrowly lost round costs.", 1, 6, 1)),
    GROUP("will_to_fight",
          TABLE_NUMBER("dice", "Dice in the Will to Fight test. The best two count.", 1, 6, 2),
          TABLE_NUMBER("shaken_over",
                       "With more than this percentage of the side gone, pass 2 counts as pass 1.",
                       0, 100, 50)),
    GROUP("extraordinary_effort",
          TABLE_NUMBER("dice", "The dice that a Star adds, once an encounter.", 0, 6, 1)),
    STAR_POWER_SETTING,
    {0},
};

const Setting weapons_and_classes[] = {
    {"weapons", SETTING_NAMED, "The guns.", 0, 64,
     .fields = FIELDS(
         {"WEAPON", SETTING_GROUP, .fields = FIELDS(TARGETS_SETTING, GUN_ATTRIBUTES_SETTING)})},
    CLASSES_SETTING,
    {0},
};

const Setting encounter_settings[] = {
    GAME_SETTING,
    {"situation", SETTING_CHOICE,
     "raid gives the second side cover, defend the first, confrontation neither.",
     .fallback = "confrontation", .choices = CHOICES("confrontation", "raid", "defend")},
    ADVANTAGE_SETTING,
    SIDES_AND_BANDS(side),
    {"rulings", SETTING_GROUP, .fields = fight_rulings},
    {"tables", SETTING_GROUP, .fields = fight_tables},
    {.type = SETTING_INCLUDE, .fields = weapons_and_classes},
    EFFECTS_SETTINGS(fight_moments),
    {0},
};

void imply_attributes(Arena *arena, Node *entry, const Node *of_class) {
    const Node *defaults = class_attributes(of_class);
    Node *implied = node_imply(arena, entry, "attributes", defaults ? defaults->text : NULL);
    if (!implied || !defaults || defaults->kind != NODE_LIST)
        return;
    implied->first = node_clone(arena, defaults)->first;
    node_set_author(implied, BY_SUGGESTION);
}

void imply_figures(Arena *arena, const Node *figures, const Node *of_class, const Node *row) {
    FOR_EACH_CHILD (entry, figures) {
        if (entry->kind != NODE_MAP)
            continue;
        node_imply(arena, entry, "rep", node_at(row, "rep") ? text_at(row, "rep") : "4");
        node_imply(arena, entry, "weapon",
                   node_at(row, "weapon") ? text_at(row, "weapon") : "unarmed");
        imply_attributes(arena, entry, of_class);
        double count = 1;
        if (node_at(entry, "count"))
            parse_number(text_at(entry, "count"), &count);
        for (int i = 0; i < count && row && row->next; i++)
            row = row->next;
    }
}

static void imply_targets(const Node *root, Problems *problems) {
    FOR_EACH_CHILD (weapon, node_at(root, "weapons")) {
        const char *dash = weapon->key ? strrchr(weapon->key, '-') : NULL;
        if (dash && dash[1] >= '1' && dash[1] <= '0' + MAX_TARGETS && !dash[2])
            node_imply(problems->arena, weapon, "targets", dash + 1);
    }
}

void inherit_weapons_and_classes(Node *root, Problems *problems) {
    root->first = node_merge(read_stock_data("encounter", BY_RULEBOOK, problems), root)->first;
    imply_targets(root, problems);
}

void prepare_encounter(Node *root, Problems *problems) {
    imply_targets(root, problems);
    const char *covers = "defend";
    FOR_EACH_CHILD (entry, node_at(root, "sides")) {
        if (entry->kind != NODE_MAP)
            continue;
        node_imply(problems->arena, entry, "cover",
                   same_name(text_at(root, "situation"), covers) ? "true" : "false");
        covers = "raid";
        const Node *of_class = node_entry(node_at(root, "classes"), text_at(entry, "class"));
        imply_figures(problems->arena, node_at(entry, "figures"), of_class,
                      node_first(node_at(of_class, "list")));
    }
}

void validate_side(const Node *entry, bool may_be_empty, Problems *problems) {
    static const char *const taken[] = {"draw", "unresolved", "roll"};
    if (find_name(entry->key, taken, COUNT_OF(taken)) >= 0)
        mistake(problems, entry->key_at,
                "'%s' has a meaning of its own. Give the side another name.", entry->key);
    const Node *figures = node_at(entry, "figures"), *size = node_at(entry, "size");
    int count = 0, leaders = 0, on_board = 0;
    FOR_EACH_CHILD (one, figures) {
        count += number_at(one, "count");
        on_board += number_at(one, "state") <= STARTS_DUCKED ? number_at(one, "count") : 0;
        if (number_at(one, "leader") && (leaders += number_at(one, "count")) > 1)
            mistake(problems, node_at(one, "leader")->at,
                    "side '%s' has more than one leader. Mark just one figure.", entry->key);
    }
    if (size && figures)
        mistake(problems, size->key_at,
                "side '%s' has both size and figures. Keep one, or set the other to null.",
                entry->key);
    else if (count > MAX_SIDE)
        mistake(problems, entry->key_at, "side '%s' has %d figures. The most is %d.", entry->key,
                count, MAX_SIDE);
    else if (count && !on_board)
        mistake(problems, entry->key_at,
                "side '%s' starts with nobody on the board. Let one figure's state be standing or "
                "ducked.",
                entry->key);
    else if (!size && !count && !may_be_empty && !problems->mistakes)
        mistake(problems, entry->key_at, "side '%s' has nobody. List its figures, or give a size.",
                entry->key);
}

void validate_encounter(const Node *root, Problems *problems) {
    FOR_EACH_CHILD (entry, node_at(root, "sides"))
        validate_side(entry, false, problems);
    validate_weapons_and_classes(root, problems);
}

// The order of leaving is settled before anyone is told to leave, so nothing can be spent on it.
static void validate_leaving_order(const Node *definitions, Problems *problems) {
    FOR_EACH_CHILD (definition, definitions)
        FOR_EACH_WRITTEN (effect, moment, definition)
            if (node_at(effect, "order") && (node_at(effect, "uses") || node_at(effect, "on_a") ||
                                             set_at(effect, "for") > FOR_SELF))
                mistake(problems, node_at(effect, "order")->key_at,
                        "order cannot go with uses, on_a or for. Give it an effect of its own, in "
                        "a list.");
}

void validate_weapons_and_classes(const Node *root, Problems *problems) {
    validate_leaving_order(node_at(root, "attributes"), problems);
    validate_leaving_order(node_at(root, "house_rules"), problems);
    FOR_EACH_CHILD (entry, node_at(root, "classes"))
        FOR_EACH_CHILD (row, node_at(entry, "list"))
            if (number_at(row, "else_on") && !node_at(row, "else_rep"))
                mistake(problems, row->key_at, "row '%s' has else_on, so it needs else_rep.",
                        row->key);
    FOR_EACH_CHILD (weapon, node_at(root, "weapons"))
        if (same_name(weapon->key, "unarmed"))
            mistake(problems, weapon->key_at,
                    "'unarmed' means no gun. Give the weapon another name.");
}

static FightTables read_fight_tables(const Node *tables) {
    return (FightTables){
        .action_dice = number_at(tables, "action.dice"),
        .advantage_on = number_at(tables, "action.advantage_on"),
        .shooting_dice = number_at(tables, "shooting.dice"),
        .dead_on = number_at(tables, "damage.dead_on"),
        .melee_dice = number_at(tables, "melee.dice"),
        .melee_weapon_dice = number_at(tables, "melee.weapon_dice"),
        .decisive_lead = number_at(tables, "melee.decisive_lead"),
        .rep_lost = number_at(tables, "melee.rep_lost"),
        .will_dice = number_at(tables, "will_to_fight.dice"),
        .shaken_over = number_at(tables, "will_to_fight.shaken_over"),
        .effort_dice = number_at(tables, "extraordinary_effort.dice"),
        .star_power = read_star_power(tables),
    };
}

static bool adds_to_every_die(const Effect *effect) {
    for (int i = 0; i < effect->condition_count; i++)
        if (effect->conditions[i].of_other)
            return false;
    return effect->score && !effect->dice && !effect->rep && !effect->uses &&
           !(effect->whom & FOR_OTHER);
}

// Of the tables, only wounds and leaving can be changed the quick way.
static bool are_quick(const Effects *effects) {
    bool quick = effects->moments[AT_LEAVING].asks_quick_facts;
    FOR_EACH_EFFECT (effect, effects, AT_DAMAGE)
        quick &= adds_to_every_die(effect);
    for (int moment = 0; moment < MAX_MOMENTS; moment++) {
        const MomentEffects *all = &effects->moments[moment];
        if (has_effects(effects, moment) && moment != AT_TURN_START && moment != AT_FALLING &&
            moment != AT_LEAVING)
            quick &= all->is_quick && (moment == AT_WOUNDED || !all->has_changes);
    }
    return quick;
}

void read_fight_rules(FightRules *rules, const Vocabulary *vocabulary, const Node *root) {
    const Node *rulings = node_at(root, "rulings");
    rules->six_always_fails = number_at(rulings, "six_always_fails");
    rules->cover_after_first_activation = number_at(rulings, "cover_after_first_activation");
    rules->only_inactive_side_tests = number_at(rulings, "will_to_fight");
    rules->action_roll_every_activation = number_at(rulings, "action_roll");
    rules->advantage_rolled_once = number_at(rulings, "advantage_roll");
    rules->best_two_in_melee = number_at(rulings, "melee_dice");
    rules->max_activations = number_at(rulings, "max_activations");
    rules->advantage = -1;
    rules->tables = read_fight_tables(node_at(root, "tables"));
    load_effects(&rules->effects, vocabulary, root);
    rules->is_quick = are_quick(&rules->effects);
    rules->has_plain_action =
        rules->tables.action_dice == 2 && !has_effects(&rules->effects, AT_ACTION);
    rules->has_plain_will =
        rules->tables.will_dice == 2 && !has_effects(&rules->effects, AT_WILL_TO_FIGHT);
    FOR_EACH_EFFECT (effect, &rules->effects, AT_LEAVING)
        if (node_at(effect->source, "order")) {
            rules->leaving_order[effect->place] = number_at(effect->source, "order") ? 1 : -1;
            rules->orders_leaving = true;
        }
}

const char *describe_starting_states(const Node *root, const void *model, Arena *arena) {
    static const char *const states[STARTS] = {"", "ducked", "out of the fight", "dead", "gone"};
    const FightRules *rules = model;
    const char *text = "";
    for (int i = 0; i < MAX_FIGURES; i++)
        for (int state = STARTS_DUCKED; state < STARTS; state++)
            if (rules->starts[state] >> i & 1)
                text = arena_format(arena, "%s%s%s is %s", text, *text ? ", " : "", rules->names[i],
                                    states[state]);
    (void)root;
    return *text ? arena_format(arena,
                                "At the start %s. The losses include those. Assumed: nobody has "
                                "yet fired or spent a use.\n",
                                text)
                 : "";
}

void read_tactics(FightRules *rules, int which, const Node *entry) {
    rules->sides[which].name = entry->key;
    rules->sides[which].tactic = (Tactic)number_at(entry, "tactic");
    rules->tactics |= 1 << rules->sides[which].tactic;
    rules->sides[which].withdraw_after = number_at(entry, "withdraw_after");
}

const Node *gun_of(const Node *root, const Node *entry) {
    return node_nth(node_at(root, "weapons"), number_at(entry, "weapon"));
}

int targets_of(const Node *root, const Node *entry) {
    return number_at(gun_of(root, entry), "targets");
}

ByteTable read_how_many(const Node *differences) {
    ByteTable table = {0};
    int roll = 1;
    FOR_EACH_CHILD (difference, differences)
        table.at[roll++] = (uint8_t)(HOW_MANY_BIAS + difference->number);
    return table;
}

const Node *class_attributes(const Node *of_class) {
    return node_at(of_class, node_at(of_class, "attributes") ? "attributes" : "attribute");
}
