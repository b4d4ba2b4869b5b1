// Rolling the terrain, and putting figures on the table.
#pragma once

#include "games/encounter/rules/muster.h"
#include "games/tabletop/rules/narration.h"
#include "games/tabletop/rules/spots.h"

enum { ROAD_WIDTH = 3 * INCH };

// Like sections join along each side of the table. The middle one stays apart.
RULE void lay_sections(Terrain *terrain, PieceKind kind, Bits sections, int verge) {
    static const int16_t sides[][3] = {{0, 1, 2}, {6, 7, 8}, {0, 3, 6}, {2, 5, 8}};
    Bits alone = sections;
    for (int i = 0; i < COUNT_OF(sides); i++) {
        const int16_t *side = sides[i];
        int first = side[!(sections & bit(side[0]))], last = side[1 + !!(sections & bit(side[2]))];
        if (!(sections & bit(side[1])) || first == last)
            continue;
        Box from = section_box(first), to = section_box(last);
        lay_piece(terrain, kind, grown((Box){from.left, from.top, to.right, to.bottom}, -verge), 0);
        alone &= ~(bit(first) | bit(side[1]) | bit(last));
    }
    FOR_EACH_BIT (section, alone)
        lay_piece(terrain, kind, grown(section_box(section), -verge), 0);
}

RULE void roll_road(State *game, int section) {
    Box middle = grown(section_box(section), (ROAD_WIDTH - SECTION) / 2);
    bool runs_down = roll(game) <= 3;
    lay_piece(&game->scene.terrain, ROAD,
              runs_down ? (Box){middle.left, 0, middle.right, TABLE}
                        : (Box){0, middle.top, TABLE, middle.bottom},
              0);
    SAY("  Its road %s runs %s.", rolled(), runs_down ? "north to south" : "west to east");
}

RULE void roll_country(State *game) {
    const Landscape *land = &game->model->landscape;
    Bits woods = 0, hills = 0;
    for (int section = 0; section < SECTIONS; section++) {
        int die = roll(game);
        bool hilly = die > land->clear_on && die > land->woods_on;
        bool wooded = hilly ? roll(game) <= land->hill_woods_on : die > land->clear_on;
        bool has_road = hilly && roll(game) <= land->hill_road_on;
        woods |= wooded ? bit(section) : 0;
        hills |= hilly ? bit(section) : 0;
        SAY("Section %d %s: %s%s.", section + 1, rolled(),
            hilly    ? "hilly"
            : wooded ? "wooded"
                     : "clear",
            hilly && wooded ? ", with woods" : "");
        if (has_road)
            roll_road(game, section);
    }
    lay_sections(&game->scene.terrain, HILL, hills, land->verge);
    lay_sections(&game->scene.terrain, WOODS, woods, land->verge);
}

RULE void roll_city(State *game, const char *names[SECTIONS]) {
    game->scene.terrain.is_paved = true;
    for (int section = 0; section < SECTIONS; section++) {
        const BuildingKind *kind = game->model->landscape.buildings;
        for (int die = roll(game), i = 1; i < BUILDING_KINDS && die > kind->up_to; i++)
            kind++;
        lay_piece(&game->scene.terrain, BUILDING,
                  grown(section_box(section), (kind->size - SECTION) / 2), kind->levels);
        names[section] = kind->name;
        SAY("Section %d %s: %s.", section + 1, rolled(), kind->name);
    }
}

// Pieces of 2" by 1", anywhere that is not in woods or against a wall.
RULE void strew_scatter(State *game) {
    Terrain *terrain = &game->scene.terrain;
    int wanted = terrain->pieces[SCATTER].count + game->model->landscape.scatter;
    for (int tries = 0; terrain->pieces[SCATTER].count < wanted && tries < 20 * wanted; tries++) {
        int x = 2 * INCH + draw_lot(game, TABLE - 4 * INCH + 1);
        int y = 2 * INCH + draw_lot(game, TABLE - 4 * INCH + 1);
        int across = draw_lot(game, 2) ? INCH : INCH / 2, down = INCH + INCH / 2 - across;
        Box box = {x - across, y - down, x + across, y + down};
        bool fits = !boxes_holding(&terrain->pieces[WOODS], (Point){x, y});
        for (int i = 0; i < terrain->ground.walls.count && fits; i++)
            fits = !boxes_overlap(box, box_at(&terrain->ground.walls, i));
        if (fits)
            lay_piece(terrain, SCATTER, box, 0);
    }
}

RULE void lay_terrain(State *game) {
    const char *city_names[SECTIONS] = {0};
    game->scene.terrain = game->model->drawn;
    if (game->model->landscape.source == COUNTRY)
        roll_country(game);
    else if (game->model->landscape.source == CITY)
        roll_city(game, city_names);
    strew_scatter(game);
    SKETCH(sketch_set_up(game, city_names));
}

// Puts a figure as near as there is room, facing that way.
RULE void bring_on(State *game, int figure, Point wanted, Point way) {
    game->reps[figure] = (int8_t)rep_of(&game->fight, bit(figure));
    game->scene.figures.level[figure] = 0;
    put(game, figure, room_near(game, figure, wanted, way));
    game->posts[figure] = place_of(game, figure);
    game->faces[figure] = way;
    game->entered |= bit(figure);
    game->fight.standing |= bit(figure) & ~game->fight.ducked;
    update_scene(game);
    SAY("  %s, Rep %d with %s, is %sat %s.", name_of(game, figure), rep_at(game, figure),
        game->model->kits[figure].weapon.name, game->fight.ducked & bit(figure) ? "ducked " : "",
        whereabouts(game, figure));
}

// Where the middle of a band stands as it enters, and the way that it faces.
typedef struct {
    Point at, way;
} Gate;

RULE Gate gate_of(const State *game, int side, Entry entry) {
    static const Point inward[] = {
        [SOUTH] = {0, -UNIT}, [NORTH] = {0, UNIT}, [WEST] = {UNIT, 0}, [EAST] = {-UNIT, 0}};
    Point way = inward[game->model->edges[side]], middle = {TABLE / 2, TABLE / 2};
    int aside = ((int)entry - ENTRY_MIDDLE) * SECTION;
    return (Gate){offset_from(&game->scene.terrain, middle, way, -TABLE, aside), way};
}

// One that starts ducked is out of sight if it has cover from its nearest foe.
RULE void hide_the_ducked(State *game) {
    FOR_EACH_BIT (figure, game->fight.ducked)
        game->hidden |= has_cover_from(game, figure, nearest_foe(game, figure)) ? bit(figure) : 0;
    update_scene(game);
}

// A band lines up in one section of its edge, 2" apart, with its foremost figure in the middle.
RULE void deploy(State *game, int side, Entry entry) {
    Gate gate = gate_of(game, side, entry);
    int place = 0;
    SAY("%s:", game->fight.rules->sides[side].name);
    Bits band = game->model->encounter.side[side];
    game->fight.standing |= band;
    take_starting_states(&game->fight, band);
    game->entered |= band & ~on_board(&game->fight);
    for (Bits rest = band & ~game->entered; rest; rest &= ~game->entered) {
        int figure = foremost_of(game, rest);
        Point start = game->model->kits[figure].start;
        if (start.x == NOWHERE) {
            int aside =
                (place % 2 ? (place + 1) / 2 : -place / 2) * 2 * INCH * game->handedness[side];
            start = offset_from(&game->scene.terrain, gate.at, gate.way, 0, aside);
            place++;
        }
        bring_on(game, figure, start, gate.way);
    }
}
