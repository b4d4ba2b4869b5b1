#include "games/encounter/load/settings.h"

#include "base/text.h"
#include "scenario/source.h"

#include <string.h>

static const char *const attribute_names[] = {ATTRIBUTE_NAMES, NULL};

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
    {"melee_weapon", SETTING_BOOLEAN, "One more die in melee.", .fallback = "false", .helps = 1},
    {"star", SETTING_BOOLEAN, "Has Star Power, Extraordinary Effort and Free Will.",
     .fallback = "false", .helps = 1},
    {0},
};

const Setting figure_settings[] = {
    {.type = SETTING_INCLUDE, .fields = rep_and_weapon},
    {.type = SETTING_INCLUDE, .fields = melee_weapon_and_star},
    {"attributes", SETTING_CHOICE, "Its attributes; [] is none. The default is its class's.",
     .choices = attribute_names, .list_of = ATTRIBUTE_COUNT, .helps = 1, .drawbacks = DRAWBACKS},
    {"count", SETTING_INTEGER, "How many such figures.", 0, MAX_SIDE, .fallback = "1", .helps = 1},
    {0},
};

static const Setting figure[] = {
    {.type = SETTING_INCLUDE, .fields = figure_settings},
    LEADER_SETTING,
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
    {"attribute", SETTING_CHOICE, "What its figures have unless they list their own.",
     .choices = attribute_names},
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

const Setting weapons_and_classes[] = {
    {"weapons", SETTING_NAMED, "The guns.", 0, 64,
     .fields = FIELDS({"WEAPON", SETTING_GROUP, .fields = FIELDS(TARGETS_SETTING)})},
    CLASSES_SETTING,
    {0},
};

const Setting encounter_settings[] = {
    GAME_SETTING,
    {"situation", SETTING_CHOICE,
     "raid gives the second side cover, defend the first, confrontation neither.",
     .fallback = "confrontation", .choices = CHOICES("confrontation", "raid", "defend")},
    ADVANTAGE_SETTING,
    {"sides", SETTING_NAMED, "The two sides.", 2, 2,
     .fields = FIELDS({"SIDE", SETTING_GROUP, .fields = side})},
    {"rulings", SETTING_GROUP, .fields = fight_rulings},
    {.type = SETTING_INCLUDE, .fields = weapons_and_classes},
    {0},
};

void imply_figures(Arena *arena, const Node *figures, const Node *of_class, const Node *row) {
    FOR_EACH_CHILD (entry, figures) {
        if (entry->kind != NODE_MAP)
            continue;
        node_imply(arena, entry, "rep", node_at(row, "rep") ? text_at(row, "rep") : "4");
        node_imply(arena, entry, "weapon",
                   node_at(row, "weapon") ? text_at(row, "weapon") : "unarmed");
        node_imply(arena, entry, "attributes",
                   node_at(of_class, "attribute") ? text_at(of_class, "attribute") : NULL);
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
    int count = 0, leaders = 0;
    FOR_EACH_CHILD (one, figures) {
        count += number_at(one, "count");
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
    else if (!size && !count && !may_be_empty && !problems->mistakes)
        mistake(problems, entry->key_at, "side '%s' has nobody. List its figures, or give a size.",
                entry->key);
}

void validate_encounter(const Node *root, Problems *problems) {
    FOR_EACH_CHILD (entry, node_at(root, "sides"))
        validate_side(entry, false, problems);
    validate_weapons_and_classes(root, problems);
}

void validate_weapons_and_classes(const Node *root, Problems *problems) {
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

FightRules read_fight_rulings(const Node *rulings) {
    return (FightRules){
        .six_always_fails = number_at(rulings, "six_always_fails"),
        .cover_after_first_activation = number_at(rulings, "cover_after_first_activation"),
        .only_inactive_side_tests = number_at(rulings, "will_to_fight"),
        .action_roll_every_activation = number_at(rulings, "action_roll"),
        .advantage_rolled_once = number_at(rulings, "advantage_roll"),
        .best_two_in_melee = number_at(rulings, "melee_dice"),
        .max_activations = number_at(rulings, "max_activations"),
        .advantage = -1,
    };
}

void read_tactics(FightRules *rules, int which, const Node *entry) {
    rules->sides[which].name = entry->key;
    rules->sides[which].tactic = (Tactic)number_at(entry, "tactic");
    rules->sides[which].withdraw_after = number_at(entry, "withdraw_after");
}

int targets_of(const Node *root, const Node *entry) {
    return number_at(node_nth(node_at(root, "weapons"), number_at(entry, "weapon")), "targets");
}

ByteTable read_how_many(const Node *differences) {
    ByteTable table = {0};
    int roll = 1;
    FOR_EACH_CHILD (difference, differences)
        table.at[roll++] = (uint8_t)(HOW_MANY_BIAS + difference->number);
    return table;
}

uint32_t default_attribute(const Node *of_class) {
    return node_at(of_class, "attribute") ? 1U << number_at(of_class, "attribute") : 0;
}
