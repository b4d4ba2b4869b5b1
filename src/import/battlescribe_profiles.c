#include "import/battlescribe_profiles.h"

#include "base/text.h"
#include "games/factions/load/settings.h"
#include "scenario/bounds.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

// Room for a gang before the name, and a number after it.
enum { LONGEST_NAME = MAX_NAME_LENGTH - 8 };

static const Setting quoted_if_need_be = {.type = SETTING_TEXT};

Node *add_entry(Arena *arena, Node *parent, const char *key, const char *text) {
    Node *node = node_new(arena, text ? NODE_TEXT : NODE_MAP, key, parent->at);
    node->text = text;
    bool is_name = !key || !strcmp(key, "gang") || !strcmp(key, "about");
    node->setting = is_name ? &quoted_if_need_be : NULL;
    node_append(parent, node);
    return node;
}

// A + or an & would split a weapon set.
const char *as_name(Arena *arena, const char *text) {
    char *name = arena_copy(arena, printable(arena, text, LONGEST_NAME));
    for (char *sign = name; (sign = strpbrk(sign, "+&"));)
        *sign = '-';
    return same_name(name, "") || *typing_advice(name) ? "Unnamed" : name;
}

// By either of its names. An empty value, which may be written as a dash, is "".
static const char *characteristic(const Element *profile, const char *name, const char *other) {
    FOR_EACH_OF (one, profile, "characteristics")
        if (same_name(one->name, name) || same_name(one->name, other))
            return strcmp(one->text, "-") ? one->text : "";
    return "";
}

static const char *number_in(Rules *rules, const Element *profile, const char *what,
                             const char *text, int least, int most) {
    const char *digits = strpbrk(text, DIGITS);
    long number = digits ? strtol(digits, NULL, 10) : -1;
    int kept = number < least ? least : number > most ? most : (int)number;
    if (kept != number)
        note(rules->library, profile->at, "the %s of '%s' is '%.40s', and is played as %d.", what,
             profile->name, *text ? text : "-", kept);
    return arena_format(rules->library->problems->arena, "%d", kept);
}

static void note_rest(Rules *rules, const Element *profile, const char *text, const char *rest) {
    rest += strspn(rest, "\"') ");
    if (*rest)
        note(rules->library, profile->at, "'%s' has '%.80s', of which '%.80s' is not played.",
             profile->name, text, rest);
}

static Node *entry_for(Arena *arena, Node *map, const char *key, NodeKind kind) {
    Node *entry = node_entry(map, key);
    entry = entry ? entry : add_entry(arena, map, key, NULL);
    entry->kind = kind;
    return entry;
}

// One such as "Pierce", "Aim (+2)" or "Suppress(1) +1 per Part".
static void add_rule(Rules *rules, const Element *profile, const char *text, RuleKind kind,
                     Node *owner) {
    Arena *arena = rules->library->problems->arena;
    int length = (int)strcspn(text, kind == PERK ? "(" : "(+" DIGITS);
    const char *after = text + length, *digits = strpbrk(after, DIGITS);
    while (length && text[length - 1] == ' ')
        length--;
    const char *name = as_name(arena, arena_format(arena, "%.*s", length, text));
    const Node *known = node_entry(rules->stock_attributes, name);
    if (!known && node_count(rules->named[kind]) > MAX_ENTRIES)
        return; // too many, which the caller reports
    const Node *first = entry_for(arena, rules->named[kind], known ? known->key : name, NODE_MAP);
    Node *list = entry_for(arena, owner, "attributes", NODE_LIST);
    FOR_EACH_CHILD (earlier, list)
        if (same_name(earlier->text, name))
            return;
    if (node_count(list) == MAX_HELD) {
        note(rules->library, profile->at, "left out '%s': '%s' has %d rules already.", name,
             profile->name, MAX_HELD);
        return;
    }
    add_entry(arena, list, NULL, first->key);
    if (digits)
        add_entry(arena, entry_for(arena, owner, "x_of", NODE_MAP), first->key,
                  number_in(rules, profile, name, digits, 0, MAX_X));
    note_rest(rules, profile, text, digits ? digits + strspn(digits, DIGITS) : after);
}

static void add_rules(Rules *rules, const Element *profile, const char *list, RuleKind kind,
                      Node *owner) {
    Arena *arena = rules->library->problems->arena;
    while (*(list += strspn(list, ",; "))) {
        int length = (int)strcspn(list, ",;");
        add_rule(rules, profile, arena_format(arena, "%.*s", length, list), kind, owner);
        list += length;
    }
}

// From a type such as `Rifle (20")`, and a test such as "4P". False if it cannot attack.
static bool read_attack(Rules *rules, const Element *profile, Node *weapon) {
    static const char initials[] = "SPECIAL";
    Arena *arena = rules->library->problems->arena;
    const char *type = characteristic(profile, "type", "weapon type");
    const char *test = characteristic(profile, "test", "attack test");
    const char *letter = test + strspn(test, DIGITS " ");
    const char *stat = *letter ? strchr(initials, toupper((unsigned char)*letter)) : NULL;
    const char *const *kind = weapon_type_names;
    while (*kind && strncasecmp(type, *kind, strlen(*kind)) != 0)
        kind++;
    const char *range = strpbrk(type, DIGITS) ? type : characteristic(profile, "range", "range");
    bool is_melee = kind == weapon_type_names + MELEE_WEAPON;
    if (!*kind || !stat || letter == test || (!is_melee && !strpbrk(range, DIGITS)))
        return false;
    add_entry(arena, weapon, "type", *kind);
    if (!is_melee)
        add_entry(arena, weapon, "range", number_in(rules, profile, "range", range, 1, MAX_RANGE));
    add_entry(arena, weapon, "dice", number_in(rules, profile, "test", test, 1, MAX_WEAPON_DICE));
    add_entry(arena, weapon, "stat", stat_names[stat - initials]);
    note_rest(rules, profile, test, letter + 1);
    return true;
}

void read_weapon_profile(Rules *rules, const Element *profile, Node *weapon) {
    Arena *arena = rules->library->problems->arena;
    if (!read_attack(rules, profile, weapon)) {
        note(rules->library, profile->at,
             "'%s' has no type, range and test to attack with, so it is played as 2S in melee.",
             profile->name);
        add_entry(arena, weapon, "type", "melee");
        add_entry(arena, weapon, "dice", "2");
    }
    add_rules(rules, profile, characteristic(profile, "traits", "trait"), TRAIT, weapon);
    add_rules(rules, profile, characteristic(profile, "effect", "critical effect"), CRITICAL_EFFECT,
              weapon);
}

void read_unit_profile(Rules *rules, const Element *profile, Node *class) {
    Arena *arena = rules->library->problems->arena;
    for (int i = 0; i < STAT_COUNT; i++) {
        const char *name = stat_names[i];
        const char *text = characteristic(profile, name, (const char[]){name[0], '\0'});
        int least = i == CHARISMA || i == LUCK ? 0 : 1;
        add_entry(arena, class, name, number_in(rules, profile, name, text, least, MAX_STAT));
    }
    add_entry(arena, class, "health",
              number_in(rules, profile, "health", characteristic(profile, "health", "wound"), 1,
                        MAX_HEALTH));
    add_rules(rules, profile, characteristic(profile, "perks", "innate perks"), PERK, class);
    FOR_EACH_OF (link, profile->parent->parent, "infoLinks")
        if (!strcmp(link->type, "rule"))
            add_rule(rules, profile, link->name, PERK, class);
}
