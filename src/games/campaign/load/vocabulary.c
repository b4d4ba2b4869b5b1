#include "games/campaign/load/vocabulary.h"

#include "games/campaign/load/model.h"
#include "games/campaign/load/settings.h"
#include "games/encounter/load/vocabulary.h"

// In the order of model.h. Nobody can be hit between fights, and a gain would not last till one.
const Setting campaign_moments[] = {
    INCLUDED(fight_moments),
    MOMENT("pef_resolution", "The band's leader, for each PEF. rep changes the PEF's Rep.",
           INCLUDED(test_verbs), INCLUDED(gain_verbs)),
    MOMENT("interaction", "The band's leader and the contact's, each with the other opposite.",
           INCLUDED(test_verbs)),
    MOMENT("recovery", "Each member who tests. His friends are those who ended on the board.",
           INCLUDED(test_verbs)),
    MOMENT("campaign_morale",
           "The band's leader and the last contact's, each with the other opposite. rep changes "
           "the Campaign Morale that is rolled against.",
           INCLUDED(test_verbs)),
    MOMENT(
        "replacements",
        "The band's leader, or else its first member. rep changes the Rep that is rolled against.",
        REP_VERB, INCLUDED(pass_change_verb)),
    MOMENT("find_clue", "The band's leader, for the roll and for its reroll.",
           INCLUDED(test_verbs)),
    MOMENT("locate_target", "The same. rep changes the number of Clues that is rolled against.",
           INCLUDED(test_verbs)),
    {0},
};

static void field_campaign(const Node *root, Fielded *fielded) {
    const Node *band = node_at(root, "band"), *leader = node_at(band, "leader");
    int own = number_at(band, "class"), place = 0;
    bool any_class = own < 0 || number_at(root, "rulings.contacts");
    FOR_EACH_CHILD (class, node_at(root, "classes")) {
        if (any_class || place == own || place == number_at(root, "enemy.class"))
            field_class(root, class, fielded);
        place++;
    }
    field_figure(root, leader, fielded);
    FOR_EACH_CHILD (figure, node_at(band, "figures"))
        field_figure(root, figure, fielded);
    FOR_EACH_CHILD (row, node_at(root, "tables.individuals"))
        field_figure(root, row, fielded);
    if (rolls_attribute(leader))
        field_attributes(fielded->on_a_figure, node_at(root, "tables.attributes"));
}

const Vocabulary campaign_vocabulary = {campaign_moments, (const Fact[]){FIGHT_FACT_LIST, {0}}, 6,
                                        field_campaign, .quick_facts = QUICK_FACTS};
