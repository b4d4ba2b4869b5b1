#include "games/factions/load/vocabulary.h"

#include "games/factions/load/settings.h"

const char *const result_names[] = {"nothing", "harm", "injury", "incapacitated", NULL};
static const char *const test_results[] = {"passed", "confused", NULL};

const Fact factions_facts[FACT_COUNT + 1] = {
    [MELEE_USED] = {"melee", "The attack is a Brawl."},
    [PISTOL_USED] = {"pistol", "The attack is made with a pistol."},
    [RIFLE_USED] = {"rifle", "The attack is made with a rifle."},
    [HEAVY_USED] = {"heavy", "The attack is made with a heavy weapon."},
    [GRENADE_USED] = {"grenade", "The attack is made with a grenade."},
    [MAKESHIFT_USED] = {"makeshift",
                        "The attack is made with the Makeshift Weapon, which takes any attribute "
                        "that asks this from its bearer's other weapons."},
    [PERCEPTION_TESTED] = {"tests_perception", "The attack tests Perception."},
    [AIMED] = {"aimed",
               "The attacker has taken a Fatigue to aim, as it may if an effect asks this."},
    [CLOSE] = {"close", "The shot is within half its Effective Range."},
    [BEYOND_RANGE] = {"beyond_range", "The shot is beyond its Effective Range, and so Unlucky."},
    [CHARGING] = {"charging", "The attacker has moved into contact in this Turn."},
    [IN_COVER] = {"in_cover", "In a shot, it is partly hidden from the model opposite."},
    [IN_MELEE] = {"in_melee", "It is engaged."},
    [OUTNUMBERED] = {"outnumbered", "It is engaged with more than one enemy."},
    [HAS_MOVED] = {"moved", "It has moved in this Turn, as the Active model."},
    [HARMED] = {"harmed", "It has Harm."},
    [AT_HARM_LIMIT] = {"at_harm_limit", "More Harm would be Excess."},
    [INJURED] = {"injured", "It has an Injury."},
    [IS_EXHAUSTED] = {"exhausted", "It can take no more Fatigue."},
    [IRRADIATED] = {"irradiated", "It is in reach of a Radiation Token."},
    [IS_LEADER] = {"leader", "It is a Leader."},
    [IS_CHAMPION] = {"champion", "It is a Champion or a Leader."},
    [HALF_GONE] = {"half_gone", "At least half of its crew is off the table."},
    [WITHIN_INCHES] = {"within", "The model opposite is within this many inches.",
                       .most = MAX_RANGE},
    [FROM_ROUND] = {"from_round", "It is this Round or a later one.", .most = MAX_ROUNDS},
};

#define SWITCH_VERB(name, help)                                                                    \
    { name, SETTING_BOOLEAN, help }
#define INCHES_VERB(name, help)                                                                    \
    { name, SETTING_INTEGER, help, 1, 12 }

const Setting standing_verbs[STANDING_VERBS + 1] = {
    [STRENGTH] = NUMBER_VERB("strength", "Changes its Strength."),
    [PERCEPTION] = NUMBER_VERB("perception", "Changes its Perception."),
    [ENDURANCE] = NUMBER_VERB("endurance", "Changes its Endurance."),
    [CHARISMA] = NUMBER_VERB("charisma", "Changes its Charisma."),
    [INTELLIGENCE] = NUMBER_VERB("intelligence", "Changes its Intelligence."),
    [AGILITY] = NUMBER_VERB("agility", "Changes its Agility."),
    [LUCK] = NUMBER_VERB("luck", "Changes its Luck."),
    [MORE_CONTROL_AREA] = NUMBER_VERB("control_area", "Adds inches to its Control Area."),
    [MORE_HARM_LIMIT] = NUMBER_VERB("harm_limit", "Changes its Harm limit."),
    [MORE_PATCH_UP] = NUMBER_VERB("patch_up", "Changes the Harm that its Patch Up recovers."),
    [NO_RADIATION] = SWITCH_VERB("no_radiation", "Radiation does not lower its Endurance."),
    [NO_FATIGUE] = SWITCH_VERB("no_fatigue", "No effect gives it Fatigue."),
    [NO_CHEMS] = SWITCH_VERB("no_chems", "It takes no chems."),
    [NEVER_CONFUSED] = SWITCH_VERB("never_confused", "It takes no Confusion Tests."),
    [CAUSES_NO_CONFUSION] = SWITCH_VERB("causes_no_confusion", "Nobody tests when it falls."),
    [LENDS_INTELLIGENCE] =
        SWITCH_VERB("lends_intelligence",
                    "Friends in its Control Area may use its Intelligence against Confusion."),
    [ORDERED_FROM_AFAR] =
        SWITCH_VERB("ordered_from_afar", "It takes Movement Orders at any distance."),
    [LEAVES_MELEE] = SWITCH_VERB("leaves_melee", "It may Get Moving while engaged."),
    [PASSES_ENEMIES] = SWITCH_VERB("passes_enemies", "Its path need not keep away from enemies."),
    [MORE_RANGE] = NUMBER_VERB("range", "Adds inches to a ranged weapon's Effective Range."),
    [MORE_AREA] = NUMBER_VERB("area", "A shot hits everyone this many inches from a point."),
    [SWEEPS] = SWITCH_VERB("sweeps", "A Brawl hits every engaged enemy, and has no Bonus Dice."),
    [FAST] = SWITCH_VERB("fast", "The weapon may attack twice in a Turn."),
    [SLOW] = SWITCH_VERB("slow", "The weapon attacks once in a Round."),
    [CQB] = SWITCH_VERB("cqb", "The weapon cannot attack beyond its range."),
    [ONE_AND_DONE] = SWITCH_VERB("one_and_done", "The weapon attacks once in a game."),
    [IRRADIATES] = SWITCH_VERB("irradiate", "The weapon leaves a Radiation Token."),
    [CANNOT_SHOOT] = SWITCH_VERB("cannot_shoot", "It cannot Open Fire or give Supporting Fire."),
    [CANNOT_BRAWL] = SWITCH_VERB("cannot_brawl", "It cannot Brawl."),
};

// The choices are in the order of Per, from PER_X.
#define PER_VERB                                                                                   \
    {                                                                                              \
        "per", SETTING_CHOICE,                                                                     \
            "Multiplies its numbers: by the attribute's X, by the model's Harm, the Harm of the "  \
            "one opposite, its Injuries, or the enemies engaged with it after the first.",         \
            .choices = CHOICES("x", "harm", "other_harm", "injury", "extra_enemy")                 \
    }

static const Setting pool_verbs[] = {
    DICE_VERB,
    NUMBER_VERB("stat", "Changes the number rolled against."),
    NUMBER_VERB("luck", "Changes how many of the dice are Luck dice."),
    REROLL_VERB,
    PER_VERB,
    {0},
};

static const Setting attack_verbs[] = {
    INCLUDED(pool_verbs),
    NUMBER_VERB("bonus_dice", "Adds Bonus Dice, which an Unlucky or Area attack does not get."),
    {"bonus_needs_strength", SETTING_INTEGER,
     "With less Strength than this there are no Bonus Dice.", 0, MAX_STAT},
    INCLUDED(consequence_verbs),
    {0},
};

static const Setting wound_verbs[] = {
    NUMBER_VERB("harm", "Gives Harm, or below 0 recovers it. In an attack this is the target's, "
                        "after the Damage table."),
    SWITCH_VERB("excess_injures", "Excess Harm from this effect is an Injury."),
    NUMBER_VERB("injuries", "Gives Injuries, or heals them."),
    NUMBER_VERB("fatigue", "Gives Fatigue, or recovers it."),
    PER_VERB,
    {"each_over", SETTING_CHOICE,
     "The victim rolls a die, or with per as many as that. The effect works once for each die over "
     "this statistic of its own.",
     .choices = stat_names},
    INCLUDED(consequence_verbs),
    {0},
};

static const Setting damage_verbs[] = {
    NUMBER_VERB("damage", "Changes the Damage."),
    NUMBER_VERB("endurance", "Changes the target's Endurance on the Damage table."),
    INCLUDED(wound_verbs),
    {"resist", SETTING_CHOICE,
     "The target tests this statistic. The effect works if it scores fewer Hits than it has Harm.",
     .choices = stat_names},
    {"resist_dice", SETTING_INTEGER, "The dice of that test; 2 if it is left out.", 1,
     MAX_WEAPON_DICE},
    {"after", SETTING_CHOICE, "It works only if the attack has had one of these results so far.",
     .choices = result_names, .list_of = RESULT_COUNT},
    INCHES_VERB("flush_out", "The attacker moves the target this far, in any direction."),
    INCHES_VERB("push", "The target is pushed this far straight back, or as far as it can go."),
    CHANGE_VERB(RESULT("nothing", result_names), RESULT("harm", result_names),
                RESULT("injury", result_names), RESULT("incapacitated", result_names)),
    {0},
};

const Setting factions_moments[MOMENT_COUNT + 1] = {
    [AT_ALL_TIMES] = {"always", SETTING_GROUP,
                      "No moment, but what a model or a weapon is for as long as it has the "
                      "attribute. It takes no conditions.",
                      .list_of = MAX_AT_MOMENT, .key_noun = "verb of 'always'",
                      .fields = FIELDS(INCLUDED(standing_verbs),
                                       {"per", SETTING_CHOICE,
                                        "Multiplies its numbers by the attribute's X.",
                                        .choices = CHOICES("x")})},
    [AT_SHOOTING] =
        MOMENT("shooting", "The shooter's, as it makes its Dice Pool. The target is opposite.",
               INCLUDED(attack_verbs), IGNORE_VERB("other.in_cover", "beyond_range")),
    [AT_BRAWL] =
        MOMENT("brawl", "The same for a Brawl.", INCLUDED(attack_verbs), IGNORE_VERB("charging")),
    [AT_DAMAGE] = MOMENT(
        "damage",
        "The attacker's, for each target of an attack with any Hits. That target is opposite.",
        INCLUDED(damage_verbs), IGNORE_VERB(NULL)),
    [AT_CRITICAL] = MOMENT("critical", "The same, if a Luck die hit.", INCLUDED(damage_verbs)),
    [AT_WOUNDED] = MOMENT(
        "wounded", "The target's, in an attack with any Hits. The attacker is opposite.",
        INCLUDED(damage_verbs), IGNORE_VERB(NULL),
        INCHES_VERB("harm_to_friend",
                    "It works only if a friend with no Harm is this near, who then takes 1 Harm.")),
    [AT_CONFUSION] = MOMENT(
        "confusion", "A model's, as it tests for Confusion. Whoever felled its friend is opposite.",
        INCLUDED(pool_verbs),
        CHANGE_VERB(RESULT("passed", test_results), RESULT("confused", test_results)),
        IGNORE_VERB(NULL), INCLUDED(consequence_verbs)),
    [AT_FALL] = MOMENT("falls",
                       "That of a model which has just been Incapacitated. Whoever caused it is "
                       "opposite, and is the victim of any harm, injuries or fatigue.",
                       INCLUDED(wound_verbs),
                       INCHES_VERB("around", "The victims are all the models this near instead."),
                       IGNORE_VERB(NULL)),
    [AT_MOVE] = MOMENT("move", "A model's, when it Gets Moving or takes a Movement Order.",
                       NUMBER_VERB("inches", "Changes how far it may go."), INCLUDED(wound_verbs),
                       IGNORE_VERB(NULL)),
    [AT_ROUND_START] = MOMENT("round_starts", "Each model's, once its Fatigue has cleared.",
                              INCLUDED(wound_verbs), IGNORE_VERB(NULL)),
    [AT_DOSE] = MOMENT("dose", "A model's, as it takes the chem that has this attribute.",
                       INCLUDED(wound_verbs),
                       {"lasts", SETTING_CHOICE,
                        "How long it then has the attribute; the Round if it is left out. A chem "
                        "with effects on an attack lasts for that attack.",
                        .choices = CHOICES("round", "turn")}),
};
