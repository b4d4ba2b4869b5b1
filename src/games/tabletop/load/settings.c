#include "games/tabletop/load/settings.h"

#include "base/text.h"
#include "games/encounter/load/settings.h"
#include "games/tabletop/load/vocabulary.h"
#include "scenario/roster.h"

enum { INCHES = TABLE / INCH };

static const Setting figure[] = {
    {.type = SETTING_INCLUDE, .fields = figure_settings},
    LEADER_SETTING,
    STATE_SETTING,
    {"dual_wield", SETTING_BOOLEAN, "Fires two of its weapon, which must be one_handed.",
     .fallback = "false"},
    {"non_lethal", SETTING_BOOLEAN, "Its shots and grenades do less damage, and never kill.",
     .fallback = "false", .helps = -1},
    {"grenades", SETTING_INTEGER, "How many it carries besides its weapon.", 0, 9, .fallback = "0",
     .helps = 1},
    {"grenade", SETTING_NAME, "What those are. The default is hand_grenade.",
     .refers_to = "weapons"},
    {"x", SETTING_INTEGER,
     "Where it starts, in inches from the west edge. Without x and y it starts at its side's edge.",
     0, INCHES},
    {"y", SETTING_INTEGER, "The same, from the north edge.", 0, INCHES},
    {0},
};

static const Setting side[] = {
    CLASS_SETTING,
    {"tactic", SETTING_CHOICE,
     "adaptive: weighs range, cover and who will see whom first. advance: through cover, to a "
     "range that suits its weapons. hold: stays near where it starts. "
     "melee: closes and charges. random: any legal move and target.",
     .fallback = "adaptive", .choices = CHOICES("advance", "hold", "melee", "random", "adaptive")},
    WITHDRAW_SETTING,
    {"edge", SETTING_CHOICE,
     "Where it enters. The default is south for the first side, and for the second the edge "
     "opposite the first's.",
     .choices = CHOICES("south", "north", "west", "east")},
    {"entry", SETTING_CHOICE,
     "The section of that edge that it enters through, as it faces the table. From the south, left "
     "is section 7.",
     .fallback = "by_tactic", .choices = CHOICES("by_tactic", "left", "middle", "right")},
    {"deployment", SETTING_CHOICE,
     "The second side may be PEFs. Its size or figures, if given, are then those of each contact.",
     .fallback = "band", .choices = CHOICES("band", "pefs")},
    {"pefs", SETTING_INTEGER, "How many PEFs. Without it there are 1 + 1/2d6.", 1, MAX_PEFS,
     .helps = 1},
    SIZE_SETTING,
    {"figures", SETTING_NAMED, "The band, in list order.", 0, MAX_SIDE, .optional = true,
     .fields = FIELDS({"FIGURE", SETTING_GROUP, .fields = figure})},
    {0},
};

static const Setting piece[] = {
    {"kind", SETTING_CHOICE, "A hill's crest runs down its middle, the long way.",
     .choices = CHOICES("woods", "hill", "road", "building", "scatter"), .required = true},
    {"x", SETTING_INTEGER, "Its west side, in inches from the table's.", 0, INCHES - 1,
     .required = true},
    {"y", SETTING_INTEGER, "Its north side, in inches from the table's.", 0, INCHES - 1,
     .required = true},
    {"width", SETTING_INTEGER, "Inches from west to east.", 1, INCHES, .required = true},
    {"depth", SETTING_INTEGER, "Inches from north to south.", 1, INCHES, .required = true},
    {"levels", SETTING_INTEGER, "Of a building. The default is 1.", 1, 4},
    {0},
};

static const Setting table[] = {
    {"terrain", SETTING_CHOICE,
     "country and city are rolled for each fight. The default is drawn if there are pieces, and "
     "else country.",
     .choices = CHOICES("country", "city", "drawn")},
    {"scatter", SETTING_INTEGER,
     "Pieces of scatter, placed at random for each fight. The default is 6, or 0 on a drawn table.",
     0, MAX_PIECES},
    {"pieces", SETTING_NAMED, "The terrain of a drawn table. With none it is bare.", 0,
     PIECE_KINDS *MAX_PIECES, .optional = true,
     .fields = FIELDS({"PIECE", SETTING_GROUP, .fields = piece})},
    {0},
};

static const Setting rulings[] = {
    {"sight", SETTING_CHOICE, "Whether figures see all round, or only what is ahead.",
     .fallback = "all_round", .choices = CHOICES("all_round", "front_180")},
    {"action_roll", SETTING_CHOICE,
     "Whether groups take the Action test only on coming into sight, or whenever one is active in "
     "sight of the other.",
     .fallback = "on_sight", .choices = CHOICES("on_sight", "every_activation")},
    ADVANTAGE_ROLL_RULING,
    SIX_RULING,
    MELEE_DICE_RULING,
    {"max_turns", SETTING_INTEGER, "A fight still going after this many is unresolved.", 1, 1000,
     .fallback = "100"},
    {0},
};

#define LENGTH(key, help, least)                                                                   \
    { key, SETTING_INTEGER, help, least, 60, .required = true }
static const Setting distances[] = {
    {"move", SETTING_INTEGER, "A normal move, in inches like the rest.", 1, 16, .required = true},
    {"fast_move", SETTING_INTEGER, "More for each die that a Fast Move passes.", 0, 8,
     .required = true},
    {"door", SETTING_INTEGER, "The cost of entering or leaving a building.", 1, 16,
     .required = true},
    {"stairs", SETTING_INTEGER,
     "The cost of changing level, from a normal move. Without it, that takes the whole move.", 1,
     16},
    {"into_sight", SETTING_INTEGER,
     "How far the rest of a group may go to follow a figure into sight. With 0 they stay.", 0, 16,
     .required = true},
    LENGTH("scatter", "The extra cost of crossing scatter, or of getting behind it.", 0),
    {"edge", SETTING_INTEGER,
     "How near a crest, a wall, scatter or the edge of woods counts as at it.", 1, 2,
     .required = true},
    LENGTH("group", "The widest gap within a group.", 0),
    LENGTH("night", "Sight at night.", 1),
    LENGTH("inclement_day", "Sight in inclement weather by day.", 1),
    LENGTH("inclement_night", "Sight in inclement weather at night.", 1),
    LENGTH("woods_day", "Sight within woods by day.", 1),
    LENGTH("woods_night", "Sight within woods at night.", 1),
    {0},
};

#define DIE(key, help)                                                                             \
    { key, SETTING_INTEGER, help, 0, 6, .required = true }
static const Setting building[] = {
    DIE("up_to", "The highest die that gives this kind. The last kind takes the rest."),
    {"size", SETTING_INTEGER, "Inches a side.", 3, 10, .required = true},
    {"levels", SETTING_INTEGER, "How many levels it has.", 1, 4, .required = true},
    {0},
};

#define SECTIONS_MOVED(key, help)                                                                  \
    { key, SETTING_INTEGER, help, -1, 1, .required = true }
static const Setting pef_movement[] = {
    {"dice", SETTING_INTEGER, "Dice for PEF Movement. The best two count.", 1, 6, .required = true},
    SECTIONS_MOVED("pass_0", "Sections that a PEF moves toward the band if no die passes."),
    SECTIONS_MOVED("pass_1", "If one passes."),
    SECTIONS_MOVED("pass_2", "If both pass."),
    {0},
};

static const Setting tables[] = {
    DIE("clear_on", "A country section is clear on a die at or under this,"),
    DIE("woods_on", "else wooded at or under this, and else hilly."),
    DIE("hill_woods_on", "A hill has woods on a die at or under this."),
    DIE("hill_road_on", "A hill has a road on a die at or under this."),
    {"buildings", SETTING_NAMED, "What stands in a section of a city, lowest dice first.", 1,
     BUILDING_KINDS, .fields = FIELDS({"KIND", SETTING_GROUP, .fields = building})},
    {"terrain_fills", SETTING_INTEGER,
     "The least part of its section, in percent, that a rolled wood or hill fills.", 10, 90,
     .required = true},
    {"woods_cost", SETTING_INTEGER, "An inch through woods costs this many.", 1, 4,
     .required = true},
    {"fast_move_dice", SETTING_INTEGER, "Dice for a Fast Move. The best two count.", 1, 6,
     .required = true},
    {"road_dice", SETTING_INTEGER, "More dice for a Fast Move from road to road.", 0, 3,
     .required = true},
    {"nobody_activates_on", SETTING_INTEGER,
     "An Activation die at or over this activates nobody. With 7, every die may.", 2, 7,
     .required = true},
    DIE("beyond_range", "Rep lost when shooting beyond effective range."),
    DIE("off_hand", "Rep lost by the second of two guns."),
    {"non_lethal", SETTING_INTEGER, "Taken off each non-lethal damage die.", 1, 6,
     .required = true},
    {"pef_rep", SETTING_INTEGER, "What PEFs activate, move and resolve on.", 1, 6,
     .required = true},
    PEF_DICE_SETTINGS,
    {"pefs_added", SETTING_INTEGER, "Added to the 1/2d6 for the number of PEFs.", 0, MAX_PEFS - 3,
     .required = true},
    {"pef_movement", SETTING_GROUP, .fields = pef_movement},
    {"how_many", SETTING_INTEGER, "A contact's size less the band's, for a 1/2d6 of 1, 2 and 3.",
     -4, 4, .list_of = 3, .repeats = true, .required = true},
    INCLUDED(fight_tables),
    {0},
};

static const Setting weapon[] = {
    TARGETS_SETTING,
    {"range", SETTING_INTEGER, "Effective range in inches, from base to base.", 1, 60,
     .required = true, .helps = 1},
    {"blast", SETTING_INTEGER,
     "Hits all in a circle this many inches across, in place of targets. 0 is a gun.", 0, 12,
     .fallback = "0"},
    {"one_handed", SETTING_BOOLEAN, "Can be dual wielded.", .fallback = "false"},
    GUN_ATTRIBUTES_SETTING,
    {0},
};

const Setting tabletop_settings[] = {
    GAME_SETTING,
    {"table", SETTING_GROUP, .fields = table},
    {"light", SETTING_CHOICE, "Night limits sight.", .fallback = "day",
     .choices = CHOICES("day", "night")},
    {"weather", SETTING_CHOICE, "Inclement weather limits sight.", .fallback = "clear",
     .choices = CHOICES("clear", "inclement")},
    ADVANTAGE_SETTING,
    SIDES_AND_BANDS(side),
    {"rulings", SETTING_GROUP, .fields = rulings},
    {"distances", SETTING_GROUP, .fields = distances},
    {"tables", SETTING_GROUP, .fields = tables},
    {"weapons", SETTING_NAMED, "The guns and grenades.", 0, 64,
     .fields = FIELDS({"WEAPON", SETTING_GROUP, .fields = weapon})},
    CLASSES_SETTING,
    EFFECTS_SETTINGS(tabletop_moments),
    {"adaptive", SETTING_GROUP, .fields = weight_settings},
    {0},
};

// Whether the map gives the key some other value.
static bool differs(const Node *map, const char *key, const char *text) {
    return node_at(map, key) && !same_name(text_at(map, key), text);
}

static void prepare_sides(const Node *root, Arena *arena) {
    const Node *first = node_first(node_at(root, "sides"));
    const char *first_edge = text_at(first, "edge");
    const char *opposite = same_name(first_edge, "north")  ? "south"
                           : same_name(first_edge, "west") ? "east"
                           : same_name(first_edge, "east") ? "west"
                                                           : "north";
    FOR_EACH_CHILD (entry, node_at(root, "sides")) {
        if (entry->kind != NODE_MAP)
            continue;
        node_imply(arena, entry, "edge", entry == first ? "south" : opposite);
        if (node_at(entry, "pefs"))
            node_imply(arena, entry, "deployment", "pefs");
        const Node *of_class = node_entry(node_at(root, "classes"), text_at(entry, "class"));
        imply_figures(arena, node_at(entry, "figures"), of_class,
                      node_first(node_at(of_class, "list")));
        FOR_EACH_CHILD (one, node_at(entry, "figures"))
            if (differs(one, "grenades", "0"))
                node_imply(arena, one, "grenade", "hand_grenade");
    }
}

void prepare_tabletop(Node *root, Problems *problems) {
    Arena *arena = problems->arena;
    inherit_weapons_and_classes(root, problems);
    FOR_EACH_CHILD (entry, node_at(root, "weapons")) {
        entry->added &= entry->author == BY_USER; // the stock weapons of both games are old names
        if (differs(entry, "blast", "0"))
            node_imply(arena, entry, "targets", "1");
    }
    if (!node_entry(root, "table"))
        node_append(root, node_new(arena, NODE_MAP, "table", root->at));
    Node *table_node = node_entry(root, "table");
    if (table_node->kind == NODE_NULL)
        table_node->kind = NODE_MAP;
    if (table_node->kind == NODE_MAP) {
        node_imply(arena, table_node, "terrain",
                   node_at(table_node, "pieces") ? "drawn" : "country");
        node_imply(arena, table_node, "scatter",
                   differs(table_node, "terrain", "drawn") ? "6" : "0");
    }
    prepare_sides(root, arena);
}

static int size_of(const Node *entry) {
    int count = number_at(entry, "size");
    FOR_EACH_CHILD (one, node_at(entry, "figures"))
        count += number_at(one, "count");
    return count;
}

PefRules read_pefs(const Node *root) {
    const Node *band = node_first(node_at(root, "sides")), *entry = band->next;
    if (!number_at(entry, "deployment"))
        return (PefRules){0};
    const Node *printed = node_at(root, "tables");
    int largest = 1, added = number_at(printed, "pefs_added");
    FOR_EACH_CHILD (difference, node_at(printed, "how_many"))
        largest = clamped(size_of(band) + difference->number, largest, INT16_MAX);
    return (PefRules){
        .most = node_at(entry, "pefs") ? number_at(entry, "pefs") : added + 3,
        .are_rolled = !node_at(entry, "pefs"),
        .added = added,
        .resolution = {number_at(printed, "pef_rep"), number_at(printed, "pef_dice"),
                       number_at(printed, "wary_pef_dice")},
        .movement_dice = number_at(printed, "pef_movement.dice"),
        .sections = {number_at(printed, "pef_movement.pass_0"),
                     number_at(printed, "pef_movement.pass_1"),
                     number_at(printed, "pef_movement.pass_2")},
        .how_many = read_how_many(node_at(printed, "how_many")),
        .first_figure = size_of(band),
        .figures_each = size_of(entry) ? size_of(entry) : largest,
        .size_is_rolled = !size_of(entry),
    };
}
