// How the AI rates a place to stand: what a model could do from there, what could be done to it,
// and how far it would still have to go.
#pragma once

#include "games/factions/ai/attacks.h"
#include "games/factions/rules/movement.h"

enum {
    MAX_LINES = 3 * MAX_CARRIED,
    ANY_DISTANCE = 256,
    EIGHTHS = 8,
    IMPATIENCE = 24,
    MOST_IDLE = 10
};

// How a player weighs a place. These were found by play between the levels.
typedef struct {
    int future;             // eighths of its best shot from there, for later Rounds
    int caution;            // eighths of each enemy's best shot at it there
    int caution_per_action; // more eighths for each Action that the enemy has left in this Round
    int out_of_range;   // eighths of its best attack, for each move that it is short of that range
    int far_from_enemy; // the loss for each move between it and the enemy at all
    int crowding;       // the loss for each friend whose fall would Confuse it
} Weights;

RULE const Weights *weights_of(const Match *match, int model) {
    static const Weights greedy = {6, 2, 0, 7, 6, 8}, expert = {3, 2, 2, 1, 2, 14};
    return ai_of(match, model) == EXPERT_AI ? &expert : &greedy;
}

// Only the expert minds that there will be no later Round.
RULE bool has_future(const Match *match, int model) {
    return ai_of(match, model) != EXPERT_AI || !is_last_round(match);
}

// A model grows bolder with each whole Round in which it has not attacked. The expert can wait, so
// long as somebody is being Injured.
RULE int idle_rounds(const Match *match, int model) {
    int since = ai_of(match, model) == EXPERT_AI ? match->last_injury : match->last_attack[model];
    return clamped(match->round - 1 - since, 0, MOST_IDLE);
}

// The worth of one model's shots at another, by distance.
typedef struct {
    int count;
    struct {
        int reach, obscured, clear;
    } lines[MAX_LINES];
} ShotValues;

typedef struct {
    int model;
    Bits enemies;
    ShotValues given[MAX_MODELS], taken[MAX_MODELS];
    Point goal;                               // on the way to the nearest enemy
    int slack;                                // how near to it is near enough
    int future, out_of_range, far_from_enemy; // the Weights's, as they apply to this model now
} Outlook;

typedef struct {
    int16_t shot[MAX_POINTS];   // the best from there
    int16_t danger[MAX_POINTS]; // from all enemies
} Ratings;

// A shot's worth for each Fatigue, aimed if that is better.
RULE int shot_rate(const Match *match, Attack *attack) {
    int worth = attack_worth(match, attack);
    if (weapon_of(match, attack->model, attack->weapon)->can_aim) {
        attack->facts |= bit(AIMED);
        worth = greater(worth, attack_worth(match, attack) / 2);
        attack->facts &= ~bit(AIMED);
    }
    return clamped(worth, 0, MOST_WORTH);
}

RULE void add_line(const Match *match, ShotValues *fire, Attack *attack, Bits facts, int reach) {
    bool minds_cover =
        !is_in(facts, BEYOND_RANGE) && !weapon_of(match, attack->model, attack->weapon)->area;
    attack->facts = facts;
    int clear = shot_rate(match, attack);
    attack->facts = facts | bit(IN_COVER);
    fire->lines[fire->count].reach = reach;
    fire->lines[fire->count].clear = clear;
    fire->lines[fire->count++].obscured = minds_cover ? shot_rate(match, attack) : clear;
}

// Only for the distances from `nearest` to `farthest`. A blast on a target that stays where it is
// also counts those beside it.
RULE void value_shots(const Match *match, int model, int target, bool target_stays, int nearest,
                      int farthest, ShotValues *fire) {
    fire->count = 0;
    for (int i = 0; i < profile_of(match, model)->weapon_count; i++) {
        const Weapon *weapon = weapon_of(match, model, i);
        if (weapon->type == MELEE_WEAPON || !weapon->is_usable ||
            (weapon->one_and_done && is_in(match->spent[i], model)))
            continue;
        int reach = effective_reach(match, weapon);
        Bits targets = weapon->area && target_stays
                           ? under_blast(match, weapon, place_of(match, target)) & ~bit(model)
                           : bit(target);
        Attack attack = {model, i, targets};
        if (weapon->is_better_close && !weapon->area && nearest <= close_reach(match, weapon))
            add_line(match, fire, &attack, bit(CLOSE), close_reach(match, weapon));
        if (nearest <= reach)
            add_line(match, fire, &attack, 0, reach);
        if (!weapon->cqb && farthest > reach)
            add_line(match, fire, &attack, bit(BEYOND_RANGE), ANY_DISTANCE);
    }
}

// Of its best Brawl, were it engaged with the target.
RULE int brawl_worth(const Match *match, int model, int target, bool moved_into_contact) {
    Attack attack = {model, .targets = bit(target), .facts = moved_into_contact ? bit(CHARGING) : 0,
                     .helpers = helpers_in_brawl(match, model, target)};
    int best = 0;
    for (; attack.weapon < profile_of(match, model)->weapon_count; attack.weapon++) {
        const Weapon *weapon = weapon_of(match, model, attack.weapon);
        if (weapon->type == MELEE_WEAPON && weapon->is_usable &&
            !is_in(match->spent[attack.weapon], model))
            best = greater(best, attack_worth(match, &attack));
    }
    return best;
}

// Eighths of an enemy's attack that count against a place.
RULE int caution_towards(const Match *match, int model, int enemy) {
    const Weights *weights = weights_of(match, model);
    int actions = match->players[side_of(match, enemy)].has_passed ? 0 : fatigue_left(match, enemy);
    return (has_future(match, model) * weights->caution + actions * weights->caution_per_action) /
           (1 + idle_rounds(match, model));
}

// It heads for the range at which it does most to the nearest enemy.
RULE void set_goal(const Match *match, Outlook *outlook) {
    int model = outlook->model;
    int enemy = nearest_point(&match->models.points, outlook->enemies, place_of(match, model));
    int best = brawl_worth(match, model, enemy, true) / 2, range = 0;
    ShotValues fire;
    value_shots(match, model, enemy, false, 0, 0, &fire);
    for (int i = 0; i < fire.count; i++)
        if (fire.lines[i].clear > best) {
            best = fire.lines[i].clear;
            range = fire.lines[i].reach;
        }
    outlook->goal = place_of(match, enemy);
    Path path;
    if (!is_in(seen_by(match, model), enemy) &&
        find_path(&match->ground, place_of(match, model), outlook->goal, &path)) {
        range -= path.length;
        outlook->goal = cut_path(&match->ground, &path, match->rules->long_move);
        range += path.length;
    }
    outlook->slack = greater(range, 0);
    outlook->out_of_range = best * weights_of(match, model)->out_of_range / EIGHTHS;
    outlook->far_from_enemy =
        weights_of(match, model)->far_from_enemy + IMPATIENCE * idle_rounds(match, model);
}

// For places at most `length` from where it stands.
RULE void prepare_outlook(const Match *match, int model, int length, Outlook *outlook) {
    outlook->model = model;
    outlook->enemies = enemies_of(match, model);
    outlook->future = has_future(match, model) * weights_of(match, model)->future;
    outlook->out_of_range = outlook->far_from_enemy = outlook->slack = 0;
    outlook->goal = place_of(match, model);
    if (outlook->enemies && outlook->future)
        set_goal(match, outlook);
    int16_t apart[MAX_POINTS];
    distances_to(&match->models.points, place_of(match, model), apart);
    FOR_EACH_BIT (enemy, outlook->enemies) {
        int nearest = apart[enemy] - length, farthest = apart[enemy] + length;
        ShotValues *taken = &outlook->taken[enemy];
        value_shots(match, model, enemy, true, nearest, farthest, &outlook->given[enemy]);
        value_shots(match, enemy, model, false, nearest, farthest, taken);
        if (is_in(match->engaged, enemy) && !match->rules->fire_into_melee)
            outlook->given[enemy].count = 0;
        int caution = caution_towards(match, model, enemy);
        for (int i = 0; i < taken->count; i++) {
            taken->lines[i].clear = taken->lines[i].clear * caution / EIGHTHS;
            taken->lines[i].obscured = taken->lines[i].obscured * caution / EIGHTHS;
        }
    }
}

INLINE Lanes best_line(const ShotValues *fire, PointLanes a, PointLanes b, Mask obscured) {
    Lanes best = {0};
    for (int i = 0; i < fire->count; i++)
        best =
            lanes_max(best, only(lie_within(a, b, fire->lines[i].reach),
                                 choose(obscured, fire->lines[i].obscured, fire->lines[i].clear)));
    return best;
}

RULE void rate_spots(const Match *match, const Outlook *outlook, Spots *spots, Ratings *ratings) {
    FOR_EACH_BIT (enemy, outlook->enemies & ~spots->known)
        spots->views[enemy] = look(match, place_of(match, enemy), &spots->points);
    spots->known |= outlook->enemies;
    FOR_EACH_VECTOR (first, &spots->points) {
        PointLanes here = points_from(&spots->points, first);
        Lanes shot = {0}, danger = {0};
        FOR_EACH_BIT (enemy, outlook->enemies) {
            const Sight *view = &spots->views[enemy];
            Mask seen = lanes_in(view->seen, first);
            if (!any(seen))
                continue;
            PointLanes there = one_point(place_of(match, enemy));
            shot = lanes_max(shot, only(seen, best_line(&outlook->given[enemy], here, there,
                                                        lanes_in(view->viewer_obscured, first))));
            danger += only(seen, best_line(&outlook->taken[enemy], here, there,
                                           lanes_in(view->obscured, first)));
        }
        danger = lower_of(danger, worth_of(match, outlook->model));
        for (int i = 0; i < match->radiation_tokens.count; i++)
            update(lie_within(here, one_point(point_at(&match->radiation_tokens, i)),
                              radiation_reach(match)),
                   danger, lower_of((Lanes)(danger + (danger >> 1)), MOST_WORTH));
        FOR_EACH_BIT (other, friends_of(match, outlook->model))
            danger += only(lie_within(here, one_point(place_of(match, other)),
                                      between_bases(match, match->rules->confusion_range)),
                           weights_of(match, outlook->model)->crowding);
        store_lanes(ratings->shot + first, shot);
        store_lanes(ratings->danger + first, danger);
    }
}

// The loss for not yet being where it wants to be.
RULE int way_to_go(const Match *match, const Outlook *outlook, Point at) {
    int distance = distance_between(at, outlook->goal);
    return (greater(distance - outlook->slack, 0) * outlook->out_of_range +
            distance * outlook->far_from_enemy) /
           match->rules->move;
}

// Of ending the Round at one of the spots.
RULE int place_worth(const Match *match, const Outlook *outlook, const Spots *spots,
                     const Ratings *ratings, int index) {
    return ratings->shot[index] * outlook->future / EIGHTHS - ratings->danger[index] -
           way_to_go(match, outlook, point_at(&spots->points, index));
}

// Where a player puts a model: the best of some spots for one of its own, or the worst for an
// enemy.
RULE Point choose_spot(Match *match, int side, int model, Spots *spots, Bits among) {
    if (match->rules->crews[side].ai == RANDOM_AI)
        return point_at(&spots->points, draw_member(match, among));
    Outlook outlook;
    Ratings ratings;
    prepare_outlook(match, model, ANY_DISTANCE, &outlook);
    rate_spots(match, &outlook, spots, &ratings);
    int best = first_in(among), most = INT32_MIN, sign = side == side_of(match, model) ? 1 : -1;
    FOR_EACH_BIT (i, among) {
        int worth = sign * place_worth(match, &outlook, spots, &ratings, i);
        if (worth > most) {
            most = worth;
            best = i;
        }
    }
    return point_at(&spots->points, best);
}
