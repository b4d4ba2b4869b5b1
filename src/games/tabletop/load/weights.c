#include "games/tabletop/load/settings.h"

#define WEIGHT(key, least, most, help)                                                             \
    { key, SETTING_INTEGER, help, least, most, .required = true }

const Setting weight_settings[] = {
    [W_LEADER] =
        WEIGHT("leader", 0, 100,
               "What a leader is worth beyond its Rep and its gun. A Rep 4 rifleman is worth 18."),
    [W_SUCCESSION] = WEIGHT("succession", 0, 40,
                            "More, for each Rep that it has over the figure who would lead next."),
    [W_FIREPOWER] =
        WEIGHT("firepower", 0, 12, "What each of its gun's Targets adds to a figure's worth."),
    [W_DUCK_BACK] = WEIGHT("duck_back", 0, 256,
                           "What making a figure duck is worth, if removing it is worth 256."),
    [W_RETURN_FIRE] = WEIGHT("return_fire", 0, 256,
                             "How much of the return fire that a miss draws counts, in 256ths."),
    [W_SECOND_RETURN] =
        WEIGHT("second_return", 0, 256,
               "The same, from a target that has returned fire already and so may duck."),
    [W_WILL_TO_FIGHT] =
        WEIGHT("will_to_fight", 0, 400, "What making the enemy test Will to Fight is worth."),
    [W_BOLDNESS] = WEIGHT("boldness", 0, 128, "The weight of its best shot from a spot, in 64ths."),
    [W_CAUTION] = WEIGHT(
        "caution", 0, 128,
        "The weight of the shots that it would draw when the enemy is next active, in 64ths."),
    [W_SURPRISE] =
        WEIGHT("surprise", 0, 64,
               "The weight of the shots that it would draw by losing an Action test, in 64ths."),
    [W_CLOSING] =
        WEIGHT("closing", 0, 16, "Inches that it expects an enemy to close before shooting."),
    [W_TARGET] = WEIGHT("target", 0, 200, "What having a target within effective range is worth."),
    [W_COVER] = WEIGHT("cover", 0, 200, "What cover is worth while no enemy sees it."),
    [W_HARD_COVER] = WEIGHT("hard_cover", 0, 200, "More, if it is cover for a moving figure too."),
    [W_GROUP] = WEIGHT("group", 0, 200, "What keeping with its group is worth."),
    [W_LINE_OF_FIRE] =
        WEIGHT("line_of_fire", 0, 200, "The cost of standing in a friend's line of fire."),
    [W_SPACING] =
        WEIGHT("spacing", 0, 200,
               "The cost of standing where one of the enemy's grenades would catch a friend too."),
    [W_CONTACT] = WEIGHT("contact", 0, 400, "The cost of coming into sight of the enemy."),
    [W_EARLY_CONTACT] =
        WEIGHT("early_contact", 0, 400, "More, if that enemy is about to activate."),
    [W_SECOND_CONTACT] =
        WEIGHT("second_contact", 0, 400, "More, if its group has a target already."),
    [W_HASTE] =
        WEIGHT("haste", 1, 128,
               "The weight of the ground still to cover, in 64ths. At 64, an inch costs 4."),
    [W_WAITING_HASTE] =
        WEIGHT("waiting_haste", 0, 128, "The same, while an unseen enemy is coming to it."),
    [W_HASTE_TO_COVER] =
        WEIGHT("haste_to_cover", 1, 128, "The same, on the way to shelter in which to wait."),
    [W_WAIT] = WEIGHT("wait", 0, 4, "Turns that it waits for an enemy who has stopped coming."),
    [W_STANDOFF_TURNS] =
        WEIGHT("standoff_turns", 1, 8, "Turns of that, by which all its caution is gone."),
    [W_PATIENCE] =
        WEIGHT("patience", 1, 20, "Turns without a shot, by which all its caution is gone."),
    [W_IMPATIENCE] = WEIGHT("impatience", 0, 8,
                            "How many more each turn counts as, once it has given up waiting."),
    [W_LEAD] = WEIGHT("lead", 0, 16,
                      "Inches that it will go beyond the move of the slowest in its group."),
    [W_FLANK] = WEIGHT("flank", 0, 36,
                       "How many inches nearer cover must be for it to enter by a side section."),
    [WEIGHT_COUNT] = {0},
};
