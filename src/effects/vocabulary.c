#include "effects/vocabulary.h"

// The choices are in the order of the bits and enums in effects.h.
const Setting condition_settings[] = {
    {"if", SETTING_TEXT, "It works only when all of these facts hold.", .list_of = MAX_FACTS},
    {"unless", SETTING_TEXT, "It works only when none of these holds.", .list_of = MAX_FACTS},
    {"for", SETTING_CHOICE,
     "Whose moment it changes: the bearer's (the default), its friends', that of whoever has the "
     "bearer opposite, or its enemies'.",
     .choices = CHOICES("self", "friends", "other", "enemies"), .list_of = 4},
    {"within", SETTING_INTEGER, "How far it reaches friends or enemies on a table, in inches.", 1,
     100},
    {"uses", SETTING_INTEGER,
     "How often each bearer can use it. A use is spent only when it alters something.", 1,
     MAX_USES},
    {"on_a", SETTING_TEXT, "It works only on an extra die that shows this: 5+, 1-3 or 6."},
    {0},
};

static const char *const passes[] = {"pass_0", "pass_1", "pass_2", NULL};

const Setting pass_change_verb[] = {
    CHANGE_VERB(RESULT("pass_0", passes), RESULT("pass_1", passes), RESULT("pass_2", passes)),
    {0},
};

const Setting test_verbs[] = {DICE_VERB, REP_VERB, REROLL_VERB, INCLUDED(pass_change_verb), {0}};

const Setting gain_verbs[] = {
    {"gain", SETTING_NAME, "Gives an attribute for the rest of the fight.",
     .refers_to = "attributes", .list_of = MAX_FACTS},
    {"lose", SETTING_NAME, "Takes one away for the rest of the fight.", .refers_to = "attributes",
     .list_of = MAX_FACTS},
    {"to", SETTING_CHOICE,
     "Who gains or loses it. The default is the figure whose moment it is, or at falls the bearer.",
     .choices = CHOICES("self", "other", "bearer")},
    {0},
};

const Setting consequence_verbs[] = {
    {"hit", SETTING_CHOICE,
     "That figure, if still on the board, takes one damage die as from a shot.",
     .choices = CHOICES("other", "self"), .list_of = 2},
    INCLUDED(gain_verbs),
    {0},
};

void field_attributes(bool *marks, const Node *names) {
    for (const Node *name = names && names->kind == NODE_LIST ? names->first : names; name;
         name = names->kind == NODE_LIST ? name->next : NULL)
        if (name->number >= 0)
            marks[name->number] = true;
}

bool is_condition(const Setting *setting) {
    for (const Setting *condition = condition_settings; condition->key; condition++)
        if (setting == condition)
            return true;
    return false;
}

const char *fact_pattern(Arena *arena, const Fact *fact) {
    return arena_format(arena, "%s%s", fact->name,
                        fact->refers_to ? ".NAME"
                        : fact->most    ? ".NUMBER"
                                        : "");
}

int list_moments(const Vocabulary *vocabulary, const Setting *moments[MAX_FIELDS]) {
    int count = setting_fields(&(Setting){.fields = vocabulary->moments}, moments);
    while (moments[count - 1]->type != SETTING_GROUP)
        count--;
    return count;
}
