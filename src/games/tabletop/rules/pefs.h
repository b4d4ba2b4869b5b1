// PEFs on the table: placing them, PEF Movement, and what a contact turns out to be.
#pragma once

#include "games/encounter/rules/class_lists.h"
#include "games/tabletop/rules/setup.h"

// In cover if the section has any, out of the band's sight if it can be, and else in its centre.
RULE void put_in_section(State *game, int pef, int section) {
    const Scene *scene = &game->scene;
    Bits band = on_board(&game->fight) & game->fight.side[0];
    Point centre = centre_of(section_box(section));
    Point threat = place_of(game, nearest_to(game, centre, band));
    Spots spots = {0};
    add_cover_spots(scene, &spots.at, MAX_POINTS, centre, SECTION, threat);
    locate_spots(game, &spots, 0);
    Bits fitting = 0;
    for (int i = 0; i < spots.at.count; i++)
        if (section_of(point_at(&spots.at, i)) == section &&
            has_room(scene, point_at(&spots.at, i), bit(pef)))
            fitting |= bit(i);
    Bits seen = fitting ? game->queries->watched(scene, band, &spots, pef) : 0;
    put(game, pef,
        fitting ? point_at(&spots.at, first_in(preferring(fitting, ~seen)))
                : room_near(game, pef, centre, heading(centre, threat)));
    game->pefs |= bit(pef);
    face(game, pef, threat);
    update_scene(game);
}

RULE void deploy_pefs(State *game) {
    const PefRules *rules = &game->model->pefs;
    int count = rules->are_rolled ? rules->added + half_die(roll(game)) : rules->most;
    place_pefs(&game->pef_table, ALL_LANES, count);
    SAY("PEFs%s%s: %d.", rules->are_rolled ? " " : "", rules->are_rolled ? rolled() : "", count);
    for (int i = 0; i < count; i++) {
        int pef = rules->first_figure + i * rules->figures_each, section = roll(game) - 1;
        put_in_section(game, pef, section);
        SAY("  %s %s is in section %d, at %s.", name_of(game, pef), rolled(), section + 1,
            whereabouts(game, pef));
    }
}

// With no other contact on the table, the side's losses count afresh for Will to Fight.
RULE void make_contact(State *game, int first) {
    const PefRules *rules = &game->model->pefs;
    Fight *fight = &game->fight;
    Bits band = on_board(fight) & fight->side[0];
    int size = rules->figures_each;
    if (rules->size_is_rolled) {
        size = how_many(&rules->how_many, roll(game), count_of(band));
        SAY("  How many %s: %d.", rolled(), size);
    }
    Bits figures = first_bits(size) << first;
    roll_footnotes(fight, ALL_LANES, &game->model->encounter, figures);
    fight->size[1] = size + (on_board(fight) & fight->side[1] ? fight->size[1] : 0);
    game->contacts++;
    Point at = place_of(game, first);
    Point way = heading(at, place_of(game, nearest_to(game, at, band)));
    FOR_EACH_BIT (figure, figures)
        bring_on(game, figure, at, way);
}

// The tests of a PEF are moments of the band's leader.
INLINE Moment leaders_moment(State *game, int kind) {
    Fight *fight = &game->fight;
    return moment_of(at_peace(fight), kind, leader_of(fight, fight->side[0]), 0);
}

RULE void resolve(State *game, Bits pefs) {
    const PefRules *rules = &game->model->pefs;
    FOR_EACH_BIT (pef, pefs) {
        SAY("  %s, at %s, is found.", name_of(game, pef), whereabouts(game, pef));
        game->pefs &= ~bit(pef);
        update_scene(game);
        Moment moment = leaders_moment(game, AT_PEF_RESOLUTION);
        if (any(resolve_pef(moment, &game->pef_table, ALL_LANES, rules->resolution)))
            make_contact(game, pef);
        SKETCH(sketch_scene(game));
    }
}

INLINE int sign_of(int number) {
    return (number > 0) - (number < 0);
}

// A PEF goes a section toward the nearest of the band, or away unless that is off the table.
// Returns whether it has come upon the band, in its own section.
RULE bool move_pef(State *game, int pef) {
    const PefRules *rules = &game->model->pefs;
    Point at = place_of(game, pef);
    int section = section_of(at);
    int band = section_of(
        place_of(game, nearest_to(game, at, on_board(&game->fight) & game->fight.side[0])));
    Handful dice = shake(&game->trials.dice, ALL_LANES);
    TestRoll roll = best_two_of(&game->fight, ALL_LANES, &dice, HANDFUL, rules->movement_dice,
                                rules->resolution.rep, TOLD_AS("  %s rolls", name_of(game, pef)));
    Lanes passed = take_test(leaders_moment(game, AT_PEF_MOVEMENT), roll).passed;
    tally(&game->trials, ALL_LANES, rules->movement_cells, passed);
    int toward = rules->sections[passed];
    int column = section % 3 + toward * sign_of(band % 3 - section % 3);
    int row = section / 3 + toward * sign_of(band / 3 - section / 3);
    bool moves = column >= 0 && column < 3 && row >= 0 && row < 3 && row * 3 + column != section;
    if (moves)
        put_in_section(game, pef, row * 3 + column);
    SAY("    It %s section %d, at %s.",
        !moves       ? "stays in"
        : toward > 0 ? "comes on to"
                     : "falls back to",
        section_of(place_of(game, pef)) + 1, whereabouts(game, pef));
    SKETCH(sketch_scene(game));
    return toward > 0 && band == section;
}

RULE int farthest_pef(const State *game, Bits pefs) {
    int farthest = NOWHERE, most = -1;
    FOR_EACH_BIT (pef, pefs) {
        Point at = place_of(game, pef);
        int nearest = nearest_to(game, at, on_board(&game->fight) & game->fight.side[0]);
        if (squared_distance(at, place_of(game, nearest)) > most) {
            most = squared_distance(at, place_of(game, nearest));
            farthest = pef;
        }
    }
    return farthest;
}
