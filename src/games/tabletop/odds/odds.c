// The exact odds of one volley or melee on a table.
#define WIDE_SETS
#define ON_A_TABLE
#include "lanes/exact.h"
// The rules must come after that.
#include "games/encounter/odds/attack.h"
#include "games/tabletop/odds/odds.h"
#include "games/tabletop/rules/fire.h"

enum { USUAL_RANGE = 6 * INCH };

static bool all_have_places(const Tabletop *model, const OddsQuestion *question) {
    FOR_EACH_BIT (figure, targets_named(question) | bit(question->attacker))
        if (model->kits[figure].start.x == NOWHERE)
            return false;
    return true;
}

// Figures stand where the scenario puts them, on its drawn terrain, if those who are named all have
// places. Otherwise, and for a melee, they are in the open. Any other stands with the first named
// of its side.
static void lay_out(State *game, OddsQuestion *question) {
    const Tabletop *model = game->model;
    Scene *scene = &game->scene;
    bool is_real = !question->is_melee && all_have_places(model, question);
    int named[2], own = side_of(game, question->attacker);
    named[own] = question->attacker;
    named[!own] = question->targets[0];
    scene->distances = model->distances;
    scene->terrain = model->drawn;
    if (!is_real)
        clear_terrain(&scene->terrain);
    for (int figure = 0; figure < model->encounter.figure_count; figure++) {
        int side = side_of(game, figure);
        Point at = model->kits[model->kits[figure].start.x == NOWHERE ? named[side] : figure].start;
        at = is_real ? at : (Point){0, side * (BASE + (question->is_melee ? 0 : USUAL_RANGE))};
        add_point(&scene->figures.at, at);
        locate_figure(scene, figure);
        game->reps[figure] = (int8_t)rep_of(&game->fight, bit(figure));
        game->grenades[figure] = model->kits[figure].grenades;
        game->fight.armed |= game->grenades[figure] ? bit(figure) : 0;
    }
    if (question->is_melee)
        assume(question, "They are in the open, each with its friends beside it.");
    else if (!is_real)
        assume(question, "They are in the open, %d\" apart. Give each x and y to change that.",
               USUAL_RANGE / INCH);
    else if (model->landscape.source != DRAWN)
        assume(question, "They stand at their x and y, with none of the terrain that is rolled.");
}

// Whether terrain, the light or a figure with a place of its own hides one from the other.
static bool is_hidden(const State *game, int a, int b) {
    const Spots *figures = &game->scene.figures;
    Bits placed = 0;
    FOR_EACH_BIT (figure, on_board(&game->fight))
        placed |= game->model->kits[figure].start.x == NOWHERE ? 0 : bit(figure);
    Obstacles all = obstacles_in(&game->scene, one_box((Box){0, 0, TABLE, TABLE}),
                                 placed & on_level_of(figures, a));
    return !any(
        in_line_of_sight(&game->scene, one_spot(figures, a), one_spot(figures, b), all, ALL_LANES));
}

// With its weapon, or its grenades if it has no other. False, with an error, if it cannot fire so.
static bool aim(State *game, OddsQuestion *question, Shot *shot, DaybreakError *error) {
    const char *const *names = game->fight.rules->names;
    int firer = question->attacker, first = question->targets[0];
    const Weapon *weapon = main_weapon(game, firer);
    if (!check_targets(question, weapon->blast ? MAX_SIDE : weapon->targets, error))
        return false;
    *shot =
        (Shot){weapon, first, targets_named(question), place_of(game, first), rep_at(game, firer)};
    FOR_EACH_BIT (target, weapon->blast ? bit(first) : shot->targets) {
        Point at = place_of(game, target);
        if (all_have_places(game->model, question) && is_hidden(game, firer, target))
            return fail(error, DAYBREAK_BAD_INPUT, "%s cannot see %s from there.", names[firer],
                        names[target]);
        shot->rep = clamped(rep_for_shot(game, firer, weapon, at), 0, shot->rep);
        assume(question, "%s is %s, %s the effective range of %s.", names[target],
               has_cover_from(game, target, firer) ? "in cover" : "in the open",
               is_within(place_of(game, firer), at, weapon->range) ? "within" : "beyond",
               weapon->name);
    }
    if (weapon->blast)
        assume(question, "All who are named are under its circle.");
    find_cover(game, firer, shot);
    return shot->rep ||
           fail(error, DAYBREAK_BAD_INPUT, "%s has no shot at that range.", names[firer]);
}

typedef struct {
    int firer;
    Shot shot;
} FirersShot;

static void fire_shot(Fight *fight, const void *context) {
    const FirersShot *fired = context;
    roll_shot((State *)fight, fired->firer, &fired->shot, NO_LANES);
}

json_t *tabletop_odds(const DaybreakScenario *scenario, const char *const *words,
                      const OddsOptions *options, DaybreakError *error) {
    State game = {.model = scenario->model, .supposed = &(Supposition){0}};
    FirersShot fired;
    ExactAttack attack = {.fight = &game.fight, .fire = fire_shot, .shot = &fired};
    OddsQuestion *question = &attack.question;
    RELEASE_AT_END(forget_question, question);
    if (!read_question(question, &game.model->encounter, words, options, error) ||
        !prepare_attack(&attack, scenario, error))
        return NULL;
    fired.firer = question->attacker;
    game.scene.moving = options->melee ? bit(question->attacker) : 0;
    lay_out(&game, question);
    return options->melee || aim(&game, question, &fired.shot, error) ? work_out(&attack, error)
                                                                      : NULL;
}
