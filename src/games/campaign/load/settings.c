#include "games/campaign/load/settings.h"

#include "base/text.h"
#include "games/campaign/load/model.h"
#include "games/campaign/load/vocabulary.h"
#include "games/encounter/load/settings.h"

#define USUAL_ENCOUNTER "defend"
#define USUAL_TARGET "confrontation"

static const Setting leader[] = {
    {"rep", SETTING_INTEGER, "Reputation at the start.", 1, 6, .fallback = "5", .helps = 1},
    {"weapon", SETTING_NAME,
     "random rolls a gun on the individual table. The default is that of the class list's first "
     "row, or random for a random class.",
     .fallback = "random", .choices = CHOICES("unarmed", "random"), .refers_to = "weapons"},
    {"attributes", SETTING_NAME,
     "random rolls one on the attribute table; [] is none. The default is the class's.",
     .choices = CHOICES("random"), .refers_to = "attributes", .list_of = MAX_IN_PLAY, .helps = 1},
    {.type = SETTING_INCLUDE, .fields = melee_weapon_and_star},
    {0},
};

static const Setting either_side[] = {
    {"campaign_morale", SETTING_INTEGER, "At the start. The side loses at 0.", 1,
     MAX_CAMPAIGN_MORALE, .fallback = "5", .helps = 1},
    {.type = SETTING_INCLUDE, .fields = tactic_settings},
    {0},
};

static const Setting band[] = {
    {"class", SETTING_NAME, "random picks any class, afresh for each campaign.",
     .choices = CHOICES("random"), .refers_to = "classes", .required = true},
    {"leader", SETTING_GROUP, .fields = leader},
    {"figures", SETTING_NAMED, "Those who follow the leader, in list order.", 0, MAX_BAND - 1,
     .optional = true, .fields = FIELDS({"FIGURE", SETTING_GROUP, .fields = figure_settings})},
    {"size", SETTING_INTEGER,
     "Members at the start, with the leader. Any who are not listed come from the class list. The "
     "default is the leader and the listed figures, or 5 if there is no list.",
     1, MAX_BAND, .helps = 1},
    {"full_strength", SETTING_INTEGER,
     "Recruits and replacements bring the band up to this many. The default is its starting size.",
     1, MAX_BAND},
    {.type = SETTING_INCLUDE, .fields = either_side},
    {0},
};

static const Setting enemy[] = {
    {"class", SETTING_NAME, "What contacts are, unless rulings.contacts is class_table.",
     .refers_to = "classes", .required = true},
    {.type = SETTING_INCLUDE, .fields = either_side},
    {0},
};

static const Setting plan[] = {
    {"style", SETTING_CHOICE,
     "steady follows the settings below. random makes any legal choice between fights.",
     .fallback = "steady", .choices = CHOICES("steady", "random")},
    {"encounter", SETTING_CHOICE, "The voluntary encounter when there is no reason for another.",
     .fallback = USUAL_ENCOUNTER, .choices = CHOICES(VOLUNTARY_KINDS)},
    {"chill_when_short", SETTING_INTEGER,
     "Goes Chillin' to recruit when this many below full strength. 0 is never.", 0, MAX_BAND - 1,
     .fallback = "1"},
    {"go_to_target", SETTING_BOOLEAN,
     "Goes to the target once it is located. The default is to go if that costs nothing, or if "
     "clues.worth makes it pay."},
    {"further_interaction", SETTING_CHOICE, "When the leader tries a Further Interaction.",
     .fallback = "after_favourable", .choices = CHOICES("after_favourable", "always", "never")},
    {"replacements", SETTING_CHOICE, "Where replacements come from. none never rolls for them.",
     .fallback = "class_list", .choices = CHOICES("class_list", "individual_table", "none")},
    {0},
};

static const Setting clues[] = {
    {"at_start", SETTING_INTEGER, "Clues that the band begins with.", 0, MAX_CLUES,
     .fallback = "0"},
    {"most", SETTING_INTEGER, "The most that it can hold. 0 plays without Clues.", 0, MAX_CLUES,
     .fallback = "5"},
    {"target", SETTING_CHOICE, "The encounter in which a located target is taken.",
     .fallback = USUAL_TARGET, .choices = CHOICES(VOLUNTARY_KINDS)},
    {"worth", SETTING_INTEGER,
     "A house rule: the Campaign Morale that the enemy loses with each target.", 0,
     MAX_CAMPAIGN_MORALE, .fallback = "0", .helps = 1},
    {0},
};

static const Setting rulings[] = {
    {"contacts", SETTING_CHOICE, "Whether a contact is of the enemy's class, or of a rolled one.",
     .fallback = "enemy", .choices = CHOICES("enemy", "class_table")},
    {"contact_figures", SETTING_CHOICE, "Where a contact's Reps and guns come from.",
     .fallback = "class_list", .choices = CHOICES("class_list", "individual_table")},
    {"replacements", SETTING_CHOICE,
     "Whether Replacements follow only an encounter that cost members, or any that ends with the "
     "band short.",
     .fallback = "after_losses", .choices = CHOICES("after_losses", "when_short")},
    {"nobody_left", SETTING_CHOICE,
     "Whether a band with no members has lost at once, or may first roll for Replacements.",
     .fallback = "loses", .choices = CHOICES("loses", "rolls_replacements")},
    {"max_rep", SETTING_INTEGER, "Rep dice raise nobody above this.", 1, MAX_REP, .fallback = "7"},
    {"max_encounters", SETTING_INTEGER, "A campaign still going after this many is unresolved.", 1,
     MAX_ENCOUNTERS, .fallback = "100"},
    {.type = SETTING_INCLUDE, .fields = fight_rulings},
    {0},
};

static const Setting individual[] = {
    {"up_to", SETTING_INTEGER, "The highest die that gives this row.", 1, FACES, .required = true},
    {"rep", SETTING_INTEGER, "Its Rep.", 1, 6, .required = true},
    {"weapon", SETTING_NAME, "Its gun.", .choices = CHOICES("unarmed"), .refers_to = "weapons",
     .required = true},
    {0},
};

static const Setting tables[] = {
    {"involuntary", SETTING_CHOICE,
     "The involuntary encounter for a 1/2d6 of 1, 2 and 3. A second cruise is a Confrontation.",
     .choices = CHOICES(VOLUNTARY_KINDS, "cruisin"), .list_of = 3, .repeats = true,
     .required = true},
    {"confrontation", SETTING_CHOICE, "What such a Confrontation turns out to be, likewise.",
     .choices = CHOICES(VOLUNTARY_KINDS), .list_of = 3, .repeats = true, .required = true},
    {"pefs_in_a_fight", SETTING_INTEGER, "The PEFs of a Raid, Defend or Confrontation, likewise.",
     1, MAX_PEFS, .list_of = 3, .repeats = true, .required = true},
    {"pefs_at_peace", SETTING_INTEGER, "Those of Cruisin' and Chillin'.", 1, MAX_PEFS, .list_of = 3,
     .repeats = true, .required = true},
    PEF_DICE_SETTINGS,
    {"pef_rep", SETTING_INTEGER, "What a PEF's dice are rolled against.", 1, 6, .required = true},
    {"leaderless_rep", SETTING_INTEGER, "Stands in for a lost leader's Rep on Replacements.", 1, 6,
     .required = true},
    {"replacements_over_half", SETTING_INTEGER,
     "Replacements for pass 0, 1 and 2, for a band over half strength. No more come than fill it.",
     0, MAX_BAND, .list_of = 3, .repeats = true, .required = true},
    {"replacements_otherwise", SETTING_INTEGER, "The same for a weaker band.", 0, MAX_BAND,
     .list_of = 3, .repeats = true, .required = true},
    TABLE_NUMBER("half_strength", "That half, as a percentage of full strength.", 0, 100, 50),
    TABLE_NUMBER("recovery_dice", "Dice in the Recovery test. The best two count.", 1, 6, 2),
    TABLE_NUMBER("interaction_dice", "The same for an Interaction.", 1, 6, 2),
    TABLE_NUMBER("clue_dice", "The same for the Clues tests.", 1, 6, 2),
    TABLE_NUMBER("morale_dice", "Each side's dice for Campaign Morale. All count.", 1, 6, 2),
    TABLE_NUMBER("victor_dice", "More for the victor.", 0, 6, 1),
    TABLE_NUMBER("lowest_rep", "Rep dice lower nobody below this.", 1, 6, 2),
    {"how_many", SETTING_INTEGER, "A contact's size less the band's, for a 1/2d6 of 1, 2 and 3.",
     1 - MAX_BAND, MAX_CONTACT - MAX_BAND, .list_of = 3, .repeats = true, .required = true},
    {"attributes", SETTING_NAME, "The random attribute for each face of a die.",
     .refers_to = "attributes", .list_of = FACES, .repeats = true, .required = true},
    {"individuals", SETTING_NAMED, "The individual table, lowest dice first.", 1, FACES,
     .fields = FIELDS({"ROW", SETTING_GROUP, .fields = individual})},
    {"who", SETTING_NAMED, "The class table: a row for each class that the band may have.", 0,
     MAX_CLASSES, .refers_to = "classes",
     .fields = FIELDS({"CLASS", SETTING_NAME, "The contact's class for each face of a die.",
                       .refers_to = "classes", .list_of = FACES, .repeats = true})},
    {.type = SETTING_INCLUDE, .fields = fight_tables},
    {0},
};

const Setting campaign_settings[] = {
    GAME_SETTING,
    {"band", SETTING_GROUP, .fields = band},
    {"enemy", SETTING_GROUP, .fields = enemy},
    {"plan", SETTING_GROUP, .fields = plan},
    {"clues", SETTING_GROUP, .fields = clues},
    {"rulings", SETTING_GROUP, .fields = rulings},
    {"tables", SETTING_GROUP, .fields = tables},
    {.type = SETTING_INCLUDE, .fields = weapons_and_classes},
    EFFECTS_SETTINGS(campaign_moments),
    {0},
};

// As printed a target gives nothing, so it is no reason to give up the plan's own encounter.
static void imply_going_to_target(Arena *arena, Node *root) {
    if (!node_at(root, "plan"))
        node_imply(arena, root, "plan", NULL)->kind = NODE_MAP;
    const char *usual =
        node_at(root, "plan.encounter") ? text_at(root, "plan.encounter") : USUAL_ENCOUNTER;
    const char *target =
        node_at(root, "clues.target") ? text_at(root, "clues.target") : USUAL_TARGET;
    double worth = 0;
    parse_number(text_at(root, "clues.worth"), &worth);
    node_imply(arena, node_at(root, "plan"), "go_to_target",
               worth > 0 || same_name(usual, target) ? "true" : "false");
}

void prepare_campaign(Node *root, Problems *problems) {
    Arena *arena = problems->arena;
    inherit_weapons_and_classes(root, problems);
    imply_going_to_target(arena, root);
    Node *band_node = node_at(root, "band");
    if (!band_node || band_node->kind != NODE_MAP)
        return;
    if (!node_at(band_node, "figures"))
        node_imply(arena, band_node, "size", arena_format(arena, "%d", MAX_BAND));
    const Node *class = node_entry(node_at(root, "classes"), text_at(band_node, "class"));
    const Node *first_row = node_first(node_at(class, "list"));
    if (!first_row)
        return;
    Node *leader_node = node_at(band_node, "leader");
    if (node_at(first_row, "weapon"))
        node_imply(arena, leader_node, "weapon", text_at(first_row, "weapon"));
    imply_attributes(arena, leader_node, class);
    imply_figures(arena, node_at(band_node, "figures"), class,
                  first_row->next ? first_row->next : first_row);
}

// The leader and the listed figures.
static int count_listed(const Node *band_node) {
    int count = 1;
    FOR_EACH_CHILD (figure, node_at(band_node, "figures"))
        count += number_at(figure, "count");
    return count;
}

static void validate_band(const Node *band_node, Problems *problems) {
    const Node *size = node_at(band_node, "size"), *full = node_at(band_node, "full_strength");
    int listed = count_listed(band_node), at_start = size ? size->number : listed;
    if (listed > MAX_BAND)
        mistake(problems, node_at(band_node, "figures")->key_at,
                "the band has %d members with its leader. The most is %d.", listed, MAX_BAND);
    else if (size && at_start < listed)
        mistake(problems, size->at,
                "band.size is %d, but the leader and band.figures make %d. Raise it, or remove a "
                "figure.",
                at_start, listed);
    else if (full && full->number < at_start)
        mistake(problems, full->at,
                "band.full_strength is %d, but the band starts with %d. Raise it, or lower "
                "band.size.",
                full->number, at_start);
}

static void require_length(const Node *list, const char *path, Problems *problems) {
    if (list && node_count(list) != list->setting->list_of)
        mistake(problems, list->at, "%s has %d entries. It needs %d, one for each roll.", path,
                node_count(list), list->setting->list_of);
}

// An entry that was wrong is missing by now, so this is for tables with no other mistake.
static void validate_tables(const Node *root, Problems *problems) {
    FOR_EACH_CHILD (table, node_at(root, "tables"))
        if (table->kind == NODE_LIST)
            require_length(table, arena_format(problems->arena, "tables.%s", table->key), problems);
    const Node *who = node_at(root, "tables.who");
    FOR_EACH_CHILD (row, who)
        require_length(row, arena_format(problems->arena, "tables.who.%s", row->key), problems);

    int below = 0;
    FOR_EACH_CHILD (row, node_at(root, "tables.individuals")) {
        const Node *up_to = node_at(row, "up_to");
        if (up_to->number <= below || (!row->next && up_to->number < FACES))
            mistake(problems, up_to->at,
                    "tables.individuals.%s.up_to is %d. Each row's must be above the one before, "
                    "and the last must be 6.",
                    row->key, up_to->number);
        below = up_to->number;
    }
    const Node *contacts = node_at(root, "rulings.contacts"), *own = node_at(root, "band.class");
    FOR_EACH_CHILD (class, node_at(root, "classes"))
        if (contacts->number && (own->number == ROLLED || same_name(own->text, class->key)) &&
            !node_entry(who, class->key))
            mistake(problems, contacts->at,
                    "contacts come from the class table, which has no row for '%s'. Add six "
                    "classes as tables.who.%s.",
                    class->key, class->key);
}

void validate_campaign(const Node *root, Problems *problems) {
    if (!problems->mistakes)
        validate_tables(root, problems);
    validate_band(node_at(root, "band"), problems);
    validate_weapons_and_classes(root, problems);
    const Node *at_start = node_at(root, "clues.at_start"), *most = node_at(root, "clues.most");
    if (at_start && most && at_start->number > most->number)
        mistake(problems, at_start->at, "clues.at_start is %d, but clues.most is %d. Lower it.",
                at_start->number, most->number);
    static const char *const may_be_rolled[] = {"weapons", "classes", "attributes"};
    for (int i = 0; i < COUNT_OF(may_be_rolled); i++) {
        const Node *taken = node_entry(node_at(root, may_be_rolled[i]), "random");
        if (taken)
            mistake(problems, taken->key_at, "'random' means rolled. Choose another name.");
    }
}

bool rolls_attribute(const Node *member) {
    FOR_EACH_CHILD (attribute, node_at(member, "attributes"))
        if (attribute->number == ROLLED)
            return true;
    return false;
}
