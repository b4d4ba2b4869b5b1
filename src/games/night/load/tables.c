#include "games/night/load/tables.h"

static const Setting ranged_combat[] = {
    {"in_the_open", SETTING_INTEGER,
     "What a die plus Rep must reach to hit. The highest score that applies is needed.", 2, 13,
     .required = true},
    {"concealed", SETTING_INTEGER, "The score for a target in the woods.", 2, 13, .required = true},
    {"prone", SETTING_INTEGER, "For a stunned target.", 2, 13, .required = true},
    {"target_moved_fast", SETTING_INTEGER, "For a target that moved fast.", 2, 13,
     .required = true},
    {"second_target", SETTING_INTEGER, "For a volley's second target.", 2, 13, .required = true},
    {"in_cover", SETTING_INTEGER, "For a target outside an opening.", 2, 13, .required = true},
    {"shooter_moved_fast", SETTING_INTEGER, "For a shooter who moved fast.", 2, 13,
     .required = true},
    {"snap_fire", SETTING_INTEGER, "For snap fire.", 2, 13, .required = true},
    {"third_target", SETTING_INTEGER, "For a volley's third or later target.", 2, 13,
     .required = true},
    {"ones_to_empty", SETTING_INTEGER, "This many 1s in a volley empty the gun.", 1, 13,
     .required = true},
    {"focus_dice", SETTING_INTEGER,
     "Dice for the biggest threat when Focus passes none. Other targets get one.", 1, 3,
     .required = true},
    {0},
};

static const Setting damage[] = {
    {"out_of_fight_on", SETTING_INTEGER,
     "A damage die at or under this puts a werewolf out of the fight.", 0, 6, .required = true},
    {"burn_kills_on", SETTING_INTEGER, "A burnt squaddie's die at or under this kills him.", 0, 6,
     .required = true},
    {"hit_impact", SETTING_INTEGER,
     "The Impact of an effect's hit. On a squaddie it is rolled as a burn.", 1, 6,
     .required = true},
    {0},
};

static const Setting melee[] = {
    {"success_on", SETTING_INTEGER, "A die at or under this is a success.", 1, 5, .required = true},
    {"werewolf", SETTING_INTEGER, "Dice added for a werewolf.", -6, 6, .required = true},
    {"prone", SETTING_INTEGER, "Dice added for a figure that is stunned, or caught as it retires.",
     -6, 6, .required = true},
    {"carrying", SETTING_INTEGER, "Dice added for a squaddie who carries the wounded.", -6, 6,
     .required = true},
    {"lower_impact", SETTING_INTEGER, "Dice added for the figure with the lower Impact.", -6, 6,
     .required = true},
    {"blinded", SETTING_INTEGER, "Dice added for a werewolf that has not recovered from a flash.",
     -6, 6, .required = true},
    {"knocks_down_by", SETTING_INTEGER,
     "Winning by this many knocks the loser down. Less is evenly matched.", 1, 15,
     .required = true},
    {"beats_by", SETTING_INTEGER,
     "By this many, a squaddie is out of the fight and a werewolf retires.", 1, 15,
     .required = true},
    {"kills_by", SETTING_INTEGER,
     "By this many, a squaddie is dead and a werewolf out of the fight.", 1, 15, .required = true},
    {0},
};

static const Setting movement[] = {
    {"fast", SETTING_INTEGER, "Percent of a squaddie's move when Fast Move passes two dice.", 100,
     400, .required = true},
    {"hurried", SETTING_INTEGER, "The same when it passes one, in the open.", 100, 400,
     .required = true},
    {"werewolf_fast", SETTING_INTEGER, "Percent of a werewolf's move when Fast Move passes any.",
     100, 400, .required = true},
    {"door", SETTING_INTEGER, "Inches of a move that going out by a door costs.", 0, 12,
     .required = true},
    {0},
};

static const Setting howl[] = {
    {"distance", SETTING_INTEGER, "Inches from the prey at which a howl outdoors is answered.", 0,
     60, .required = true},
    {"towards_house_on", SETTING_INTEGER,
     "On a die at or under this, the werewolf comes on the side of the house.", 0, 6,
     .required = true},
    {0},
};

static const Setting items[] = {
    {"special_on", SETTING_INTEGER, "The 2d6 score that finds the item named by boxcars.", 2, 12,
     .required = true},
    {"pips_a_bottle", SETTING_INTEGER, "A find of bombs is one die divided by this, rounded up.", 1,
     6, .required = true},
    {"flame_runs_out_on", SETTING_INTEGER, "A flame is used up on a die at or under this.", 0, 6,
     .required = true},
    {"blaze_catches_on", SETTING_INTEGER,
     "A bomb indoors catches each bystander on a die at or under this.", 0, 6, .required = true},
    {"passes_to_hotwire", SETTING_INTEGER, "The dice that must pass to start the Land Rover.", 1, 2,
     .required = true},
    {0},
};

const Setting night_table_settings[] = {
    {"ranged_combat", SETTING_GROUP, .fields = ranged_combat},
    {"damage", SETTING_GROUP, .fields = damage},
    {"melee", SETTING_GROUP, .fields = melee},
    {"movement", SETTING_GROUP, .fields = movement},
    {"howl", SETTING_GROUP, .fields = howl},
    {"items", SETTING_GROUP, .fields = items},
    STAR_POWER_SETTING,
    {0},
};

void validate_tables(const Node *given, Problems *problems) {
    static const char *const margins[] = {"melee.knocks_down_by", "melee.beats_by",
                                          "melee.kills_by"};
    for (int i = 1; i < COUNT_OF(margins); i++) {
        const Node *less = node_at(given, margins[i - 1]), *more = node_at(given, margins[i]);
        if (less && more && less->number > more->number)
            mistake(problems, (more->author == BY_USER ? more : less)->at,
                    "tables.%s cannot be more than tables.%s. Change both.", margins[i - 1],
                    margins[i]);
    }
}

// A field of Tables has the path of its setting.
#define READ(field) (tables->field = number_at(given, #field))

void build_tables(const Node *given, Tables *tables) {
    READ(ranged_combat.in_the_open);
    READ(ranged_combat.concealed);
    READ(ranged_combat.prone);
    READ(ranged_combat.target_moved_fast);
    READ(ranged_combat.second_target);
    READ(ranged_combat.in_cover);
    READ(ranged_combat.shooter_moved_fast);
    READ(ranged_combat.snap_fire);
    READ(ranged_combat.third_target);
    READ(ranged_combat.ones_to_empty);
    READ(ranged_combat.focus_dice);
    READ(damage.out_of_fight_on);
    READ(damage.burn_kills_on);
    READ(damage.hit_impact);
    READ(melee.success_on);
    READ(melee.werewolf);
    READ(melee.prone);
    READ(melee.carrying);
    READ(melee.lower_impact);
    READ(melee.blinded);
    READ(melee.knocks_down_by);
    READ(melee.beats_by);
    READ(melee.kills_by);
    READ(movement.fast);
    READ(movement.hurried);
    READ(movement.werewolf_fast);
    READ(movement.door);
    READ(howl.distance);
    READ(howl.towards_house_on);
    READ(items.special_on);
    READ(items.pips_a_bottle);
    READ(items.flame_runs_out_on);
    READ(items.blaze_catches_on);
    READ(items.passes_to_hotwire);
    tables->star_power = read_star_power(given);
    for (int margin = 0; margin < COUNT_OF(tables->harm_by_margin.at); margin++)
        tables->harm_by_margin.at[margin] =
            (uint8_t)((margin >= tables->melee.knocks_down_by) +
                      (margin >= tables->melee.beats_by) + (margin >= tables->melee.kills_by));
    for (int die = 1; die <= 6; die++)
        tables->bottles_by_die.at[die] = (uint8_t)((die - 1) / tables->items.pips_a_bottle + 1);
}
