// What the settings table cannot check of a tabletop game.
#include "games/encounter/load/settings.h"
#include "games/places.h"
#include "games/tabletop/load/settings.h"
#include "games/tabletop/load/vocabulary.h"

static void validate_building(const Node *piece, const Node *pieces, Problems *problems) {
    if (number_at(piece, "width") < 2 || number_at(piece, "depth") < 2)
        mistake(problems, piece->key_at,
                "building '%s' has no room for a figure. Make it at least 2 by 2.", piece->key);
    for (const Node *other = node_first(pieces); other != piece; other = other->next)
        if (number_at(other, "kind") == BUILDING &&
            boxes_overlap(entry_box(piece), entry_box(other)))
            mistake(problems, piece->key_at, "buildings '%s' and '%s' overlap. Move one of them.",
                    other->key, piece->key);
}

static void validate_table(const Node *table, Problems *problems) {
    const Node *pieces = node_at(table, "pieces");
    if (node_first(pieces) && number_at(table, "terrain") != DRAWN)
        warning(problems, node_at(table, "terrain")->at,
                "the terrain is rolled, so table.pieces is not used.");
    int counts[PIECE_KINDS] = {[SCATTER] = number_at(table, "scatter")};
    FOR_EACH_CHILD (piece, pieces) {
        Box box = entry_box(piece);
        int kind = number_at(piece, "kind");
        if (box.right > TABLE || box.bottom > TABLE)
            mistake(problems, piece->key_at,
                    "piece '%s' reaches (%d, %d), and the table is %d inches a side. Move it, or "
                    "make it smaller.",
                    piece->key, box.right / INCH, box.bottom / INCH, TABLE / INCH);
        if (++counts[kind] == MAX_PIECES + 1)
            mistake(problems, piece->key_at,
                    "with '%s' the table has more than %d pieces of kind %s. Remove some.",
                    piece->key, MAX_PIECES, text_at(piece, "kind"));
        if (kind == BUILDING)
            validate_building(piece, pieces, problems);
        else if (node_at(piece, "levels"))
            mistake(problems, node_at(piece, "levels")->key_at,
                    "only a building has levels. Remove them from '%s'.", piece->key);
    }
}

static void validate_figure(const Node *figure, const Node *weapons, bool is_contact,
                            Problems *problems) {
    const Node *x = node_at(figure, "x"), *y = node_at(figure, "y"),
               *grenade = node_at(figure, "grenade");
    if (!x != !y)
        mistake(problems, (x ? x : y)->key_at, "figure '%s' needs both x and y, or neither.",
                figure->key);
    else if (x && is_contact)
        mistake(problems, x->key_at,
                "a contact appears where its PEF is. Remove x and y from '%s'.", figure->key);
    if (is_contact && number_at(figure, "state"))
        mistake(problems, node_at(figure, "state")->key_at,
                "a contact is standing when it appears. Remove the state of '%s'.", figure->key);
    if (number_at(figure, "dual_wield") &&
        !number_at(node_nth(weapons, number_at(figure, "weapon")), "one_handed"))
        mistake(
            problems, node_at(figure, "dual_wield")->at,
            "figure '%s' cannot dual wield %s. Give it a weapon that is one_handed, such as P-1.",
            figure->key, text_at(figure, "weapon"));
    if (grenade && !number_at(node_nth(weapons, grenade->number), "blast"))
        mistake(problems, grenade->at, "%s has no blast, so it is no grenade. Try hand_grenade.",
                grenade->text);
}

static void validate_pefs(const Node *root, Problems *problems) {
    const Node *band = node_first(node_at(root, "sides")), *side = band->next;
    if (number_at(band, "deployment"))
        mistake(problems, band->key_at, "only the second side can be PEFs. List '%s' second.",
                band->key);
    if (node_at(side, "pefs") && !number_at(side, "deployment"))
        warning(problems, node_at(side, "pefs")->key_at,
                "side '%s' is deployed as a band, so pefs is not used.", side->key);
    PefRules pefs = read_pefs(root);
    int most = pefs.first_figure + pefs.most * pefs.figures_each;
    if (most > MAX_FIGURES)
        mistake(problems, side->key_at,
                "%d contacts of %d against a band of %d would be %d figures, and the most is %d. "
                "Give '%s' fewer pefs, or a smaller size.",
                pefs.most, pefs.figures_each, pefs.first_figure, most, MAX_FIGURES, side->key);
}

void validate_tabletop(const Node *root, Problems *problems) {
    FOR_EACH_CHILD (side, node_at(root, "sides"))
        validate_side(side, number_at(side, "deployment"), problems);
    validate_weapons_and_classes(root, problems);
    validate_table_effects(node_at(root, "attributes"), problems);
    validate_table_effects(node_at(root, "house_rules"), problems);
    const Node *how_many = node_at(root, "tables.how_many");
    if (how_many && node_count(how_many) != 3)
        mistake(problems, how_many->at, "tables.how_many needs three numbers, such as [-1, 0, 1].");
    if (problems->mistakes) // what follows would only repeat them
        return;
    validate_table(node_at(root, "table"), problems);
    validate_pefs(root, problems);
    FOR_EACH_CHILD (side, node_at(root, "sides"))
        FOR_EACH_CHILD (figure, node_at(side, "figures"))
            validate_figure(figure, node_at(root, "weapons"), number_at(side, "deployment"),
                            problems);
}
