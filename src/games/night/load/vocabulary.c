#include "games/night/load/vocabulary.h"

#include "games/night/load/items.h"

static const Setting reaction_verbs[] = {
    INCLUDED(test_verbs),
    {"take", SETTING_CHOICE, "The test is not rolled, and has this result.",
     .choices = CHOICES("pass_0", "pass_1", "pass_2")},
    {"lend_die", SETTING_BOOLEAN,
     "A ready bearer rolls one more die for the test, against its own Rep."},
    IGNORE_VERB(NULL),
    {0},
};

#define REACTION(name, help) MOMENT(name, help, INCLUDED(reaction_verbs), INCLUDED(gain_verbs))

static const char *const wounds[] = {"nothing",      "knocked_down", "stunned", "retire",
                                     "out_of_fight", "dead",         NULL};
static const Setting wound_change[] = {
    CHANGE_VERB(RESULT("nothing", wounds), RESULT("knocked_down", wounds),
                RESULT("stunned", wounds), RESULT("retire", wounds), RESULT("out_of_fight", wounds),
                RESULT("dead", wounds)),
    {0},
};

const Setting night_moments[] = {
    REACTION("in_sight", "A figure that an enemy comes in on. That enemy is opposite."),
    REACTION("focus", "A squaddie with several targets."),
    REACTION("being_charged", "The figure that is charged. The charger is opposite."),
    REACTION("wanting_to_charge",
             "The charger. Its target is opposite. On pass 0 a werewolf howls."),
    REACTION("fast_move", "A figure that hurries across the yard."),
    REACTION("rally", "A squaddie who has retired."),
    REACTION("leader_lost", "A squaddie who sees a leader fall. The leader is opposite."),
    REACTION("man_down", "A squaddie who sees anyone else fall. The fallen man is opposite."),
    REACTION("recover_from_knock_down",
             "A figure that is knocked down. Whoever caused it is opposite."),
    REACTION("recover_from_retire",
             "A werewolf that is driven off. Whoever caused it is opposite."),
    REACTION("recover_from_out_of_fight",
             "A werewolf that is out of the fight. Whoever caused it is opposite."),
    MOMENT("barricade", "A werewolf's one die against a barricade, which falls on any pass.",
           INCLUDED(reaction_verbs), INCLUDED(consequence_verbs)),
    REACTION("hotwire", "A squaddie who tries to start the Land Rover."),
    MOMENT("throw", "A squaddie who throws a bomb. Its target is opposite.",
           INCLUDED(reaction_verbs), INCLUDED(consequence_verbs)),
    MOMENT("shooting",
           "A squaddie's volley, with its first target opposite. Each die is a shot, and fails if "
           "it misses.",
           DICE_VERB, REP_VERB, SCORE_VERB, REROLL_VERB,
           NUMBER_VERB("ammunition",
                       "Adds to the number of 1s that empty the gun, leaving at least one."),
           IGNORE_VERB("other.in_cover", "other.stunned", "other.concealed", "other.moved_fast",
                       "moved_fast", "snap_firing"),
           INCLUDED(consequence_verbs)),
    MOMENT("damage",
           "A squaddie's damage die, with its target opposite. A low score is the deadly one, a "
           "failed die is a knock down, and of several dice the lowest counts.",
           DICE_VERB, SCORE_VERB, NUMBER_VERB("impact", "Adds to the weapon's Impact."),
           REROLL_VERB, INCLUDED(wound_change), IGNORE_VERB(NULL), INCLUDED(consequence_verbs)),
    MOMENT("melee",
           "Each fighter in each round, before its dice are divided. The opponent is opposite. rep "
           "changes the highest die that is a success, and reroll is for the round's first roll.",
           DICE_VERB, REP_VERB, REROLL_VERB,
           IGNORE_VERB("stunned", "carrying", "dazzled", "outnumbered"),
           INCLUDED(consequence_verbs)),
    MOMENT("wounded",
           "The victim of each damage die and each lost round of melee, and one who is finished "
           "off. Whoever caused it is opposite. A werewolf is knocked_down, told to retire, "
           "out_of_fight, or dead by silver, before it tests. A squaddie is stunned, out_of_fight "
           "or dead, after he has tested.",
           INCLUDED(wound_change), IGNORE_VERB(NULL), INCLUDED(consequence_verbs)),
    MOMENT("falls",
           "A figure that has just become dead or out of the fight. Whoever caused it is opposite.",
           IGNORE_VERB(NULL), INCLUDED(consequence_verbs)),
    MOMENT("hour_starts", "Each figure on the board, once the hour's werewolves have come.",
           INCLUDED(consequence_verbs)),
    {"star_power", SETTING_BOOLEAN, "A squaddie with it has Star Power, under rulings.star_power."},
    {"leads", SETTING_BOOLEAN, "When he falls, the others take Leader Lost in place of Man Down."},
    {"appears", SETTING_BOOLEAN,
     "He appears in a room that a werewolf comes into, if he sees none."},
    {"turns", SETTING_BOOLEAN,
     "He cannot move, gains a Rep on doubles, and turns into a werewolf."},
    {0},
};

static const Fact facts[] = {
    {"squaddie", "It is one of the squad."},
    {"werewolf", "It is one of the pack."},
    {"leader", "It is a squaddie who leads."},
    {"alpha", "It is an Alpha."},
    {"rep", "Its Rep is at least this.", .most = 7},
    {"armed", "It has a loaded gun."},
    {"alone", "No friend in its room is ready."},
    {"half_gone", "Half or more of its side are lost."},
    {"regenerated", "It is a werewolf that has regenerated once."},
    {"stunned", "It is stunned, or in melee was caught as it retired."},
    {"retired", "It is a squaddie who has yet to rally."},
    {"dazzled", "It has yet to recover from a flash or a flame."},
    {"carrying", "It is carrying the wounded."},
    {"in_cover", "It is a werewolf outside an opening."},
    {"concealed", "It is a werewolf in the woods."},
    {"moved_fast", "Its last move was a fast one."},
    {"in_melee", "It is in a melee, or this moment is part of one."},
    {"outnumbered", "It is in melee with more than one enemy."},
    {"charging", "It is charging, up to the end of the first round of melee."},
    {"being_charged", "It is being charged, up to the end of the first round of melee."},
    {"snap_firing", "It is snap firing."},
    {"gunfire", "This moment is part of a volley."},
    {"fire", "This moment comes of a flame or a bomb."},
    {"outdoors", "It is in the yard or the shed."},
    {"in", "It is in this room, or outside one of the room's openings.", .refers_to = "house"},
    {"hour", "It is this hour.", .refers_to = "hours"},
    {"from", "It is this hour, or a later one.", .refers_to = "hours"},
    {0},
};

static void field_weapon(const Node *root, const Node *name, Fielded *fielded) {
    if (name)
        field_attributes(fielded->on_a_weapon,
                         node_at(node_nth(node_at(root, "weapons"), name->number), "attributes"));
}

static void field_night(const Node *root, Fielded *fielded) {
    FOR_EACH_CHILD (man, node_at(root, "squad")) {
        if (!number_at(man, "count"))
            continue;
        field_attributes(fielded->on_a_figure, node_at(man, "attributes"));
        field_weapon(root, node_at(man, "melee_weapon"), fielded);
        FOR_EACH_CHILD (gun, node_at(man, "weapons"))
            field_weapon(root, gun, fielded);
    }
    FOR_EACH_CHILD (werewolf, node_at(root, "pack"))
        if (number_at(werewolf, "count"))
            field_attributes(fielded->on_a_figure, node_at(werewolf, "attributes"));
    field_attributes(fielded->on_a_figure, node_at(root, "bite.attributes"));
    FOR_EACH_CHILD (item, node_at(root, "weapons"))
        if (count_copies(root, item))
            field_attributes(number_at(item, "kind") == GEAR ? fielded->on_a_figure
                                                             : fielded->on_a_weapon,
                             node_at(item, "attributes"));
}

const Vocabulary night_vocabulary = {night_moments, facts, 6, field_night};
