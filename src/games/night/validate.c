// The mistakes in a night that no single setting shows.
#include "games/night/house.h"
#include "games/night/kit.h"
#include "games/night/orders.h"
#include "games/night/settings.h"

static void expect_kind(const Node *root, const Node *name, WeaponKind kind, const char *what,
                        Problems *problems) {
    const Node *given =
        name ? node_at(node_entry(node_at(root, "weapons"), name->text), "kind") : NULL;
    if (given && given->number != (int)kind)
        mistake(problems, name->author == BY_USER ? name->at : given->at,
                "'%s' is used as %s, but its kind is %s.", name->text, what, given->text);
}

static void validate_squad(const Node *root, Problems *problems) {
    int werewolves = node_count(node_at(root, "pack")), turns_at = number_at(root, "bite.turns_at");
    bool has_anyone = !node_first(node_at(root, "squad"));
    FOR_EACH_CHILD (man, node_at(root, "squad")) {
        has_anyone |= number_at(man, "state") < OUT_OF_FIGHT;
        if (number_at(man, "state") == TURNED && !(set_at(man, "attributes") >> BITTEN & 1))
            mistake(problems, node_at(man, "state")->at,
                    "%s cannot have turned, as he is not bitten. Add that attribute.", man->key);
        FOR_EACH_CHILD (gun, node_at(man, "weapons"))
            expect_kind(root, gun, GUN, "a gun", problems);
        expect_kind(root, node_at(man, "melee_weapon"), BLADE, "a melee weapon", problems);
        if ((set_at(man, "attributes") >> BITTEN & 1) && ++werewolves == MAX_PACK + 1)
            mistake(problems, man->key_at,
                    "the pack and the bitten come to more than %d werewolves.", MAX_PACK);
        if ((set_at(man, "attributes") >> BITTEN & 1) && turns_at &&
            number_at(man, "rep") >= turns_at)
            warning(problems, man->key_at,
                    "%s is bitten and already Rep %d, so he turns on the first doubles.", man->key,
                    number_at(man, "rep"));
    }
    if (!has_anyone && !problems->mistakes)
        mistake(problems, node_at(root, "squad")->key_at,
                "nobody in the squad can fight. Let someone start ready.");
}

void validate_night(const Node *root, Problems *problems) {
    validate_house(node_at(root, "house"), problems);
    validate_squad(root, problems);
    validate_items(root, problems);
    validate_plan(root, problems);
}
