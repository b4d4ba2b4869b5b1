#include "games/factions/load/settings.h"

#include "games/factions/load/vocabulary.h"
#include "games/game.h"
#include "scenario/roster.h"

const char *const stat_names[] = {"strength",     "perception", "endurance", "charisma",
                                  "intelligence", "agility",    "luck",      NULL};
const char *const rank_names[] = {"grunt", "champion", "leader", "companion", NULL};
const char *const weapon_type_names[] = {"melee", "pistol", "rifle", "heavy", "grenade", NULL};
const char *const fate_names[] = {"incapacitated", "fled", "on_table", NULL};
const char *const ploy_names[] = {"teamwork", "second_wind", "lucky_break", NULL};

// A class must give each of these. A model takes from its class those that it does not give.
#define STATS(...)                                                                                 \
    FIELDS(                                                                                        \
        {"strength", SETTING_INTEGER, "For melee and heavy weapons.", 1, MAX_STAT, __VA_ARGS__},   \
        {"perception", SETTING_INTEGER, "For rifles.", 1, MAX_STAT, __VA_ARGS__},                  \
        {"endurance", SETTING_INTEGER, "The Damage that injures it.", 1, MAX_STAT, __VA_ARGS__},   \
        {"charisma", SETTING_INTEGER, "Its Control Area in inches, and its most supporters.", 0,   \
         MAX_STAT, __VA_ARGS__},                                                                   \
        {"intelligence", SETTING_INTEGER, "Against Confusion and Suppress.", 1, MAX_STAT,          \
         __VA_ARGS__},                                                                             \
        {"agility", SETTING_INTEGER, "For pistols and grenades, and against Ignite.", 1, MAX_STAT, \
         __VA_ARGS__},                                                                             \
        {"luck", SETTING_INTEGER, "How many of its dice are Luck dice.", 0, MAX_STAT,              \
         __VA_ARGS__},                                                                             \
        {"health", SETTING_INTEGER, "The Injuries that incapacitate it.", 1, MAX_HEALTH,           \
         __VA_ARGS__})

#define ATTRIBUTE_KEYS(help)                                                                       \
    {                                                                                              \
        "attributes",        SETTING_NAME, help, .refers_to = "attributes",                        \
        .list_of = MAX_HELD, .helps = 1},                                                          \
    {                                                                                              \
        "x_of", SETTING_NAMED,                                                                     \
            "The X of each such attribute, as in {ignite: 2}. It is 1 if it is left out.", 0,      \
            MAX_HELD, .refers_to = "attributes", .optional = true,                                 \
                      .fields = FIELDS({"ATTRIBUTE", SETTING_INTEGER, "Its X.", 0, MAX_X})         \
    }

static const Setting class_and_weapons[] = {
    {"class", SETTING_NAME, "Gives its rank, its rating, and the statistics that it leaves out.",
     .refers_to = "classes", .required = true},
    {"weapons", SETTING_NAME, "What it carries. The default is its class's first weapon set.",
     .refers_to = "weapons", .list_of = MAX_CARRIED},
    {"rating", SETTING_INTEGER, "Its rating, in place of the one for its class's weapon set.", 0,
     MAX_RATING},
    ATTRIBUTE_KEYS("Its perks, beside those of its class."),
    {0},
};

static const Setting model[] = {
    {.type = SETTING_INCLUDE, .fields = class_and_weapons},
    {"count", SETTING_INTEGER, "How many such models.", 0, MAX_CREW, .fallback = "1", .helps = 1},
    {.type = SETTING_INCLUDE, .fields = STATS(.helps = 1)},
    {"x", SETTING_INTEGER, "With y, where it starts, in inches. Otherwise the AI deploys it.", 1,
     MAX_TABLE - 1},
    {"y", SETTING_INTEGER, "See x.", 1, MAX_TABLE - 1},
    {"state", SETTING_CHOICE,
     "How it starts. The enemy has the points for one that is already gone.",
     .choices = fate_names},
    {"harm", SETTING_INTEGER, "The Harm that it starts with.", 0, MAX_HARM},
    {"injuries", SETTING_INTEGER, "The Injuries that it starts with.", 0, MAX_HEALTH - 1},
    {"fatigue", SETTING_INTEGER, "The Fatigue that it has in the first Round.", 0, EXHAUSTED},
    {0},
};

static const Setting roster_line[] = {
    {.type = SETTING_INCLUDE, .fields = class_and_weapons},
    {"count", SETTING_INTEGER, "How many such models; one if it is left out.", 0, MAX_CREW},
    {.type = SETTING_INCLUDE, .fields = STATS(.helps = 0)},
    {0},
};

static const Setting side[] = {
    {"crew", SETTING_NAME, "A ready-made crew, whose models the side starts from.",
     .refers_to = "crews"},
    {"ai", SETTING_CHOICE, "How well it is played.", .fallback = "greedy",
     .choices = CHOICES("random", "greedy", "expert", "master")},
    {"effort", SETTING_INTEGER,
     "How many copies of the game the master plays on for each choice. Its time is in proportion.",
     8, 4096, .fallback = "64"},
    {"weights", SETTING_GROUP, .fields = expert_weights, .optional = true},
    {"tier", SETTING_INTEGER, "Its Ploy tokens.", 0, 5, .fallback = "1", .helps = 1},
    {"ploys", SETTING_CHOICE, "The Ploys that it may spend them on.",
     .fallback = "[teamwork, second_wind, lucky_break]", .choices = ploy_names,
     .list_of = PLOY_COUNT},
    {"retreats", SETTING_BOOLEAN, "Whether it may Retreat, which ends the game early.",
     .fallback = "true"},
    {"chems", SETTING_NAMED, "The chems that it starts with.", 0, MAX_CHEMS, .refers_to = "chems",
     .fields = FIELDS({"CHEM", SETTING_INTEGER, "Doses.", 0, 9, .helps = 1})},
    {"models", SETTING_NAMED, "Its models, or changes to those of its crew.", 0, MAX_CREW,
     .fields = FIELDS({"MODEL", SETTING_GROUP, .fields = model})},
    {0},
};

static const Setting class[] = {
    {"gang", SETTING_TEXT, "A legal crew is all of one gang."},
    {"rank", SETTING_CHOICE,
     "A Leader is also a Champion, and has natural_leader. A Companion scores as a Grunt, and "
     "counts only for its rating.",
     .fallback = "grunt", .choices = rank_names},
    {.type = SETTING_INCLUDE, .fields = STATS(.required = true)},
    ATTRIBUTE_KEYS("Its perks."),
    {"weapon_sets", SETTING_NAMED, "What it may carry, as in {10mm_pistol + machete: 21}.", 0,
     MAX_WEAPON_SETS,
     .fields = FIELDS({"WEAPONS", SETTING_INTEGER, "Its rating with them.", 0, MAX_RATING})},
    {0},
};

static const Setting weapon[] = {
    {"type", SETTING_CHOICE, "Only a pistol or a rifle gives Supporting Fire.",
     .choices = weapon_type_names, .required = true},
    {"range", SETTING_INTEGER, "Effective Range in inches. A melee weapon has none.", 1, MAX_RANGE,
     .helps = 1},
    {"dice", SETTING_INTEGER, "The dice of its test: 4 in \"4P\".", 1, MAX_WEAPON_DICE,
     .required = true, .helps = 1},
    {"stat", SETTING_CHOICE,
     "What it tests. The default is perception for a rifle, agility for a pistol or a grenade, and "
     "otherwise strength.",
     .choices = stat_names},
    {"aim", SETTING_INTEGER, "Aim: Bonus Dice for one more Fatigue.", 0, MAX_X, .helps = 1},
    {"area", SETTING_INTEGER, "Area: hits everyone this many inches from a point.", 0, MAX_X},
    {"bladed", SETTING_BOOLEAN,
     "Bladed: helps its bearer's Makeshift Weapon, as rulings.bladed says.", .helps = 1},
    {"cqb", SETTING_BOOLEAN, "CQB: no attacks beyond its range.", .helps = -1},
    {"fast", SETTING_BOOLEAN, "Fast: may attack twice in a Turn.", .helps = 1},
    {"irradiate", SETTING_BOOLEAN, "Irradiate: leaves a Radiation Token."},
    {"one_and_done", SETTING_BOOLEAN, "One and Done: one attack a game.", .helps = -1},
    {"reinforcements", SETTING_INTEGER, "Reinforcements: brings back this many removed friends.", 0,
     MAX_X, .helps = 1},
    {"reinforces", SETTING_NAME, "The class that Reinforcements brings back.",
     .refers_to = "classes"},
    {"slow", SETTING_BOOLEAN, "Slow: one attack a Round.", .helps = -1},
    {"storm", SETTING_INTEGER, "Storm: Bonus Dice within half its range.", 0, MAX_X, .helps = 1},
    {"unwieldy", SETTING_INTEGER, "Unwieldy: no Bonus Dice with less Strength than this.", 0,
     MAX_STAT, .helps = -1},
    {"wind_up", SETTING_BOOLEAN, "Wind Up: moving into contact gives two dice.", .helps = 1},
    {"critical", SETTING_NAME,
     "Its critical effect: flush_out, ignite, maim, meltdown, pierce, poison, suppress or another "
     "attribute.",
     .choices = CHOICES("none"), .refers_to = "attributes"},
    {"critical_x", SETTING_INTEGER,
     "The X of Flush Out (inches), or of Ignite, Poison or Suppress (dice).", 0, MAX_X, .helps = 1},
    ATTRIBUTE_KEYS("Any more traits and critical effects. They hold for attacks made with it."),
    {0},
};

static const Setting chem[] = {
    {"effect", SETTING_NAME,
     "The attribute that a dose lends: resist_radiation, bonus_dice, control_area, recover_harm, "
     "perception, recover_fatigue or another.",
     .refers_to = "attributes", .required = true},
    {"amount", SETTING_INTEGER, "Its X.", 1, MAX_X, .fallback = "1"},
    {"cost", SETTING_INTEGER, "In Caps. Rummage finds a Common Chem on a total of at least this.",
     0, 100, .required = true},
    {"rare", SETTING_BOOLEAN, "Rummage finds it only on a total of rules.rare_chem_total or more.",
     .fallback = "false"},
    {0},
};

static const Setting score[] = {
    {"grunt", SETTING_INTEGER, "For a Grunt Incapacitated.", 0, 10, .fallback = "2"},
    {"champion", SETTING_INTEGER, "For a Champion.", 0, 10, .fallback = "3"},
    {"leader", SETTING_INTEGER, "For a Leader.", 0, 10, .fallback = "3"},
    {"fled", SETTING_INTEGER, "For any model that flees.", 0, 10, .fallback = "1"},
    {0},
};

static const Setting mission[] = {
    {"goal", SETTING_CHOICE,
     "points: the higher score wins. last_model: the crew left on the table wins, and nobody may "
     "Retreat.",
     .choices = CHOICES("points", "last_model"), .required = true},
    {"rounds", SETTING_INTEGER, "The most Rounds. A fight to the last model is then unresolved.", 1,
     MAX_ROUNDS, .fallback = "4"},
    {"zone", SETTING_INTEGER, "A crew deploys within this many inches of its corner.", 10, 30,
     .fallback = "15"},
    {"search_tokens", SETTING_INTEGER, "How many are scattered outside the zones.", 0, 8,
     .fallback = "5"},
    {"token_spacing", SETTING_INTEGER, "The fewest inches between them.", 0, 12, .fallback = "4"},
    {"score", SETTING_GROUP, .fields = score},
    {0},
};

static const Setting piece[] = {
    {"kind", SETTING_CHOICE,
     "large blocks sight and movement. small can be crossed, and partly hides a model.",
     .choices = CHOICES("large", "small"), .required = true},
    {"x", SETTING_INTEGER, "Its lowest x, in inches.", 0, MAX_TABLE, .required = true},
    {"y", SETTING_INTEGER, "Its lowest y.", 0, MAX_TABLE, .required = true},
    {"width", SETTING_INTEGER, "Along x.", 1, MAX_TABLE, .required = true},
    {"depth", SETTING_INTEGER, "Along y.", 1, MAX_TABLE, .required = true},
    {0},
};

static const Setting token[] = {
    {"kind", SETTING_CHOICE, "Which token.", .choices = CHOICES("search", "radiation"),
     .required = true},
    {"x", SETTING_INTEGER, "In inches.", 0, MAX_TABLE, .required = true},
    {"y", SETTING_INTEGER, "In inches.", 0, MAX_TABLE, .required = true},
    {0},
};

static const Setting table[] = {
    {"width", SETTING_INTEGER, "Along x, in inches.", 20, MAX_TABLE, .fallback = "36"},
    {"depth", SETTING_INTEGER, "Along y.", 20, MAX_TABLE, .fallback = "24"},
    {"base", SETTING_INTEGER, "The width of a model's base, in quarter inches.", 4, 8,
     .fallback = "5"},
    {"large_pieces", SETTING_GROUP,
     .fields = FIELDS(
         {"least", SETTING_INTEGER, "The fewest that are rolled for a game.", 0, MAX_LARGE_PIECES,
          .fallback = "4"},
         {"most", SETTING_INTEGER, "The most.", 0, MAX_LARGE_PIECES, .fallback = "6"},
         {"shortest", SETTING_INTEGER, "Their shortest side, in inches.", 1, 10, .fallback = "3"},
         {"longest", SETTING_INTEGER, "Their longest.", 1, 10, .fallback = "6"})},
    {"small_pieces", SETTING_GROUP,
     .fields = FIELDS({"least", SETTING_INTEGER, "The fewest for each large piece.", 0,
                       MAX_SMALL_EACH, .fallback = "2"},
                      {"most", SETTING_INTEGER, "The most.", 0, MAX_SMALL_EACH, .fallback = "4"},
                      {"shortest", SETTING_INTEGER, "Their least length. They are an inch thick.",
                       1, 10, .fallback = "1"},
                      {"longest", SETTING_INTEGER, "Their greatest.", 1, 10, .fallback = "3"})},
    {"pieces", SETTING_NAMED, "Pieces of your own, in place of rolled ones. {} is a bare table.", 0,
     MAX_DRAWN, .optional = true, .fields = FIELDS({"PIECE", SETTING_GROUP, .fields = piece})},
    {"tokens", SETTING_NAMED, "Tokens of your own, in place of the mission's.", 0, MAX_DRAWN_TOKENS,
     .optional = true, .fields = FIELDS({"TOKEN", SETTING_GROUP, .fields = token})},
    {0},
};

static const Setting damage[] = {
    {"harm", SETTING_INTEGER, "The Harm that any Damage gives.", 0, MAX_HARM, .fallback = "1"},
    {"injuries", SETTING_INTEGER,
     "The Injuries for Damage of at least Endurance, or for Excess Harm.", 1, MAX_HEALTH,
     .fallback = "1"},
    {"incapacitating_multiple", SETTING_INTEGER,
     "Damage of this many times Endurance incapacitates.", 1, 6, .fallback = "2"},
    {"hit", SETTING_INTEGER, "The Damage of an effect's `hit`.", 1, 20, .fallback = "1"},
    {0},
};

static const Setting bonus_dice[] = {
    {"harm", SETTING_INTEGER, "For each Harm on the target.", 0, 3, .fallback = "1"},
    {"clear_shot", SETTING_INTEGER, "For a target that is wholly visible.", 0, 3, .fallback = "1"},
    {"supporter", SETTING_INTEGER, "For each friend that gives Supporting Fire.", 0, 3,
     .fallback = "1"},
    {"charge", SETTING_INTEGER, "For a Brawl after moving into contact.", 0, 3, .fallback = "1"},
    {"friend_in_brawl", SETTING_INTEGER, "For each friend engaged with the target alone.", 0, 3,
     .fallback = "1"},
    {0},
};

static const Setting rules[] = {
    {"damage", SETTING_GROUP, .fields = damage},
    {"bonus_dice", SETTING_GROUP, .fields = bonus_dice},
    {"move", SETTING_INTEGER, "Inches in a move.", 1, 24, .fallback = "8"},
    {"long_move", SETTING_INTEGER, "The same, for a second Fatigue.", 1, 24, .fallback = "12"},
    {"back_off", SETTING_INTEGER, "Inches in a Back Off.", 2, 6, .fallback = "2"},
    {"harm_limit", SETTING_INTEGER, "More Harm than this is Excess.", 1, MAX_HARM, .fallback = "3"},
    {"patch_up", SETTING_INTEGER, "The Harm that Patch Up recovers.", 0, MAX_HARM, .fallback = "2"},
    {"confusion_range", SETTING_INTEGER, "Friends this near an Incapacitated model test.", 0, 12,
     .fallback = "3"},
    {"confusion_dice", SETTING_INTEGER, "The dice of that test.", 1, 6, .fallback = "2"},
    {"radiation_range", SETTING_INTEGER, "The reach of a Radiation Token.", 0, 12, .fallback = "3"},
    {"radiation_penalty", SETTING_INTEGER, "The Endurance that each takes.", 0, 3, .fallback = "1"},
    {"reinforcements_range", SETTING_INTEGER, "Reinforcements arrive this near the target.", 2, 12,
     .fallback = "3"},
    {"keep_away", SETTING_INTEGER, "A model stays this far from an enemy that it does not engage.",
     0, 1, .fallback = "1"},
    {"rummage_range", SETTING_INTEGER, "How near a Search Token a model must be.", 0, 6,
     .fallback = "1"},
    {"radiation_face", SETTING_INTEGER, "A Rummage die of this or more leaves a Radiation Token.",
     1, D10 + 1, .fallback = "10"},
    {"rare_chem_total", SETTING_INTEGER, "The Rummage total that finds a Rare Chem.", 2, 21,
     .fallback = "18"},
    {"makeshift", SETTING_NAME, "What a model with no melee weapon brawls with.",
     .fallback = "makeshift", .refers_to = "weapons"},
    {0},
};

static const Setting limits[] = {
    {"rating", SETTING_INTEGER, "The highest rating of a legal crew.", 1, 10000, .fallback = "250"},
    {"champions", SETTING_INTEGER, "Its most Champions, counting the Leader.", 1, MAX_CREW,
     .fallback = "3"},
    {"grunts_per_champion", SETTING_INTEGER, "Its most Grunts for each.", 0, MAX_CREW,
     .fallback = "5"},
    {"doses", SETTING_INTEGER, "Its most doses of one chem.", 0, 9, .fallback = "3"},
    {0},
};

static const Setting rulings[] = {
    {"pierce_lowers_doubling", SETTING_BOOLEAN,
     "Pierce, or any effect on Endurance, also lowers the Damage that incapacitates outright.",
     .fallback = "true"},
    {"maim_can_injure", SETTING_BOOLEAN,
     "Excess Harm from Maim, or any effect without excess_injures, is an Injury.",
     .fallback = "false"},
    {"poison_injures_once", SETTING_BOOLEAN,
     "Poison, or any effect with excess_injures, gives at most one Injury.", .fallback = "true"},
    {"bladed", SETTING_CHOICE, "What Bladed gives the Makeshift Weapon. The sources differ.",
     .fallback = "pierce", .choices = CHOICES("pierce", "bonus_die")},
    {"fire_into_melee", SETTING_BOOLEAN, "An engaged enemy may be the target of a shot.",
     .fallback = "true"},
    {"traits_need_a_hit", SETTING_BOOLEAN, "Irradiate and Reinforcements do nothing on a miss.",
     .fallback = "false"},
    {"retreat_from", SETTING_CHOICE, "When a crew may first Retreat.", .fallback = "second_turn",
     .choices = CHOICES("second_turn", "second_round")},
    {"level_points", SETTING_CHOICE, "Who wins when the scores are level.", .fallback = "draw",
     .choices = CHOICES("draw", "attacker", "defender")},
    {0},
};

const Setting factions_settings[] = {
    GAME_SETTING,
    {"mission", SETTING_NAME, "What they play for.", .fallback = "skirmish",
     .refers_to = "missions"},
    {"attacker", SETTING_NAME, "Who starts with the Initiative. Equal ratings draw lots.",
     .fallback = "lower_rating", .choices = CHOICES("lower_rating", "lot"), .refers_to = "sides"},
    SIDES_AND_BANDS(side),
    {"table", SETTING_GROUP, .fields = table},
    {"rulings", SETTING_GROUP, .fields = rulings},
    {"rules", SETTING_GROUP, .fields = rules},
    {"limits", SETTING_GROUP, .fields = limits},
    EFFECTS_SETTINGS(factions_moments),
    {"greedy", SETTING_GROUP, .fields = greedy_weights},
    {"expert", SETTING_GROUP, .fields = expert_weights},
    {"missions", SETTING_NAMED, "The missions.", 1, 16,
     .fields = FIELDS({"MISSION", SETTING_GROUP, .fields = mission})},
    {"chems", SETTING_NAMED, "The chems.", 0, MAX_CHEMS,
     .fields = FIELDS({"CHEM", SETTING_GROUP, .fields = chem})},
    {"weapons", SETTING_NAMED, "The weapons. A trait that is left out is absent.", 1, MAX_ENTRIES,
     .fields = FIELDS({"WEAPON", SETTING_GROUP, .fields = weapon})},
    {"classes", SETTING_NAMED, "The classes of model.", 1, MAX_ENTRIES,
     .fields = FIELDS({"CLASS", SETTING_GROUP, .fields = class})},
    {"crews", SETTING_NAMED, "Ready-made crews.", 0, 64,
     .fields = FIELDS({"CREW", SETTING_NAMED, "Its models.", 0, MAX_CREW,
                       .fields = FIELDS({"MODEL", SETTING_GROUP, .fields = roster_line})})},
    {0},
};
