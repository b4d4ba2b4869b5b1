#include "games/encounter/load/vocabulary.h"

#include "games/encounter/load/settings.h"

static const char *const wounds[] = {"dead", "out_of_fight", "duck_back", "nothing", NULL};
#define WOUND_CHANGE                                                                               \
    CHANGE_VERB(RESULT("dead", wounds), RESULT("out_of_fight", wounds),                            \
                RESULT("duck_back", wounds), RESULT("nothing", wounds))

static const char *const leavings[] = {"leave", "duck_back", "nothing", NULL};

const Setting fight_moments[] = {
    TEST_MOMENT("action", "A leader's Action test. The enemy's leader is opposite."),
    MOMENT("turn_starts", "Each figure on the board, when its side becomes active.",
           INCLUDED(consequence_verbs)),
    MOMENT("shooting", "A shooter's test, in any volley. Its first target is opposite.",
           INCLUDED(test_verbs), IGNORE_VERB("other.in_cover", "being_charged", "untrained"),
           INCLUDED(consequence_verbs)),
    MOMENT("damage",
           "A shooter's damage die, with that die's target opposite. rep changes the target's Rep, "
           "a failed die is a Duck Back, and of several dice the best counts.",
           DICE_VERB, REP_VERB, SCORE_VERB, REROLL_VERB, WOUND_CHANGE, IGNORE_VERB(NULL),
           INCLUDED(consequence_verbs)),
    MOMENT("melee", "Each fighter's roll in each round. The opponent is opposite.",
           INCLUDED(test_verbs), IGNORE_VERB(NULL), INCLUDED(consequence_verbs)),
    MOMENT("wounded",
           "The victim of each damage die and each lost round of melee, before the worst is taken. "
           "Whoever caused it is opposite. In melee, duck_back is the loss of Rep. Reaching Rep 0 "
           "is no wound.",
           WOUND_CHANGE, IGNORE_VERB(NULL), INCLUDED(consequence_verbs)),
    MOMENT("falls",
           "A figure that has just become dead or out of the fight. Whoever caused it is opposite.",
           IGNORE_VERB(NULL), INCLUDED(consequence_verbs)),
    MOMENT("will_to_fight", "A leader's Will to Fight test. The enemy's leader is opposite.",
           INCLUDED(test_verbs), IGNORE_VERB("half_gone"), INCLUDED(consequence_verbs)),
    MOMENT("leaving", "A figure that Will to Fight tells to leave.",
           CHANGE_VERB(RESULT("leave", leavings), RESULT("duck_back", leavings),
                       RESULT("nothing", leavings)),
           {"order", SETTING_CHOICE, "Its place when some must leave, whatever its Rep.",
            .choices = CHOICES("first", "last")},
           INCLUDED(consequence_verbs)),
    {0},
};

void field_figure(const Node *root, const Node *figure, Fielded *fielded) {
    field_attributes(fielded->on_a_figure, node_at(figure, "attributes"));
    field_attributes(fielded->on_a_weapon, node_at(gun_of(root, figure), "attributes"));
}

void field_class(const Node *root, const Node *class, Fielded *fielded) {
    field_attributes(fielded->on_a_figure, class_attributes(class));
    FOR_EACH_CHILD (row, node_at(class, "list"))
        field_figure(root, row, fielded);
}

void field_sides(const Node *root, Fielded *fielded) {
    FOR_EACH_CHILD (side, node_at(root, "sides")) {
        if (!node_at(side, "figures"))
            field_class(root, node_nth(node_at(root, "classes"), number_at(side, "class")),
                        fielded);
        FOR_EACH_CHILD (figure, node_at(side, "figures"))
            if (number_at(figure, "count"))
                field_figure(root, figure, fielded);
    }
}

const Vocabulary encounter_vocabulary = {fight_moments, (const Fact[]){FIGHT_FACT_LIST, {0}}, 6,
                                         field_sides, .quick_facts = QUICK_FACTS};
