// How the AI rates a place to stand: what a model could do from there, what could be done to it,
// and how far it would still have to go. The lanes hold places.
#pragma once

#include "games/factions/ai/attacks.h"

enum { IMPATIENCE = 24, MOST_IDLE = 10, MOST_SLOPE = 4000, WATCHERS = 3 };

// One model's shots at another, as they count for a place.
typedef struct {
    Lanes limits[RANGE_BANDS], worth; // of a shot that takes the whole target
    const ByteTable *shots;
} Fire;

typedef struct {
    PointLanes at;
    Fire given, taken;
    Lanes charge_limit, charge; // the enemy's
    Lanes dash_limit, dash;     // its shot after a move
    Lanes distraction;          // what it could do instead to another model
    int model;
} Rival;

// A wish to be nearer the enemy: at all, to shoot, or to charge.
enum { TO_CLOSE, TO_SHOOT, TO_CHARGE, PULLS };
typedef struct {
    int slack; // how near to the goal is near enough
    int cost;  // of each 256 units of length beyond that
} Pull;

// What all the places that one model might take have in common.
typedef struct {
    int model, side, worth, most_danger;
    int future;   // 1 if later Rounds count, or else 0
    Bits friends; // near enough to crowd it
    Point goal;   // on the way to the nearest enemy
    Pull pulls[PULLS];
    int rival_count;
    Rival rivals[MAX_CREW];
} Outlook;

typedef struct {
    Lanes shot;    // the best from there
    Lanes danger;  // from all enemies
    Lanes way;     // the loss for not yet being where it wants to be
    Lanes worth;   // of ending the Round there
    Mask is_taken; // by a friend
} Ratings;

// Those on the table, and in deployment those that are yet to come.
RULE Bits rivals_of(const Match *match, int model) {
    return match->ai->noted & match->rules->crews[!side_of(match, model)].models;
}

// A model grows bolder with each whole Round in which it has not attacked. The expert can wait, so
// long as somebody is being Injured.
RULE int idle_rounds(const Match *match, int model) {
    int since =
        is_expert(match, side_of(match, model)) ? match->last_injury : match->last_attack[model];
    return clamped(match->round - 1 - since, 0, MOST_IDLE);
}

INLINE int share_worth(int share, int worth) {
    return (int)((unsigned)(share * worth) / MATCHUP_WHOLE);
}

INLINE void set_fire(const Matchup *matchup, int worth, Fire *fire) {
    for (int i = 0; i < RANGE_BANDS; i++)
        fire->limits[i] = LANES(matchup->limits[i]);
    fire->worth = LANES(worth);
    fire->shots = &matchup->shots;
}

// An engaged enemy must first back off, so it has one shot in a Round, and no move to spare.
RULE void add_rivals(const Match *match, Outlook *outlook) {
    int model = outlook->model, side = outlook->side, boldness = 1 + idle_rounds(match, model);
    const int *weights = match->rules->crews[side].weights;
    int16_t elsewhere[MAX_MODELS];
    best_on(match, match->ai->attacks, friends_of(match, model), elsewhere);
    int at_stake = match->players[!side].has_passed ? weighed(match, side, W_LULL, outlook->worth)
                                                    : outlook->worth;
    struct {
        int caution, charge, dash; // the last two are worths of the whole model
    } by_actions[EXHAUSTED + 1];   // that an enemy has left
    for (int actions = 0; actions <= EXHAUSTED; actions++) {
        int future = outlook->future, is_fresh = actions / EXHAUSTED;
        by_actions[actions].caution =
            (future * weights[W_CAUTION] + actions * weights[W_CAUTION_NOW]) / boldness;
        by_actions[actions].charge =
            at_stake * (future | is_fresh) * weights[W_CHARGE_CAUTION] / (boldness * SIXTEENTHS);
        by_actions[actions].dash =
            at_stake *
            (future * weights[W_REACH_CAUTION] + is_fresh * weights[W_REACH_CAUTION_NOW]) /
            (boldness * 128);
    }
    Rival *rival = outlook->rivals;
    FOR_EACH_BIT (enemy, rivals_of(match, model)) {
        const Matchup *taken = matchup_of(match, enemy, model);
        bool is_engaged = is_in(match->engaged, enemy),
             is_held = match->contacts[enemy] & ~bit(model);
        __auto_type fear = &by_actions[actions_left(match, enemy)];
        int caution = fear->caution >> is_held, move = match->ai->moves[enemy];
        set_fire(matchup_of(match, model, enemy),
                 is_held && !match->rules->fire_into_melee ? 0 : worth_of(match, enemy),
                 &rival->given);
        set_fire(taken, lesser(at_stake * caution / SIXTEENTHS, MOST_WORTH), &rival->taken);
        rival->charge_limit = LANES(limit_beyond(between_bases(match, move)));
        rival->charge = LANES(!is_held * share_worth(taken->charge, fear->charge));
        rival->dash_limit = LANES(limit_beyond(taken->best_reach + move));
        rival->dash = LANES(!is_held * share_worth(taken->best_shot, fear->dash));
        rival->distraction = LANES(weighed(match, side, W_DISTRACTION,
                                           !is_engaged * elsewhere[enemy] * caution / SIXTEENTHS));
        rival->at = one_point(place_of(match, enemy));
        rival++->model = enemy;
    }
    outlook->rival_count = (int)(rival - outlook->rivals);
}

// Whether a wall lies between that one move would not get round.
RULE bool is_far_round(const Match *match, Point from, Point to) {
    bool is_far = false;
    FOR_EACH_BIT (i, boxes_crossed(&match->large, from, to)) {
        Box wall = box_at(&match->large, i);
        is_far |= greater(wall.right - wall.left, wall.bottom - wall.top) >= match->rules->move;
    }
    return is_far;
}

// `loss` is for each move that it is farther than `slack` from its goal.
RULE Pull pull_within(const Match *match, int slack, int loss) {
    return (Pull){greater(slack, 0), clamped(loss * 256 / match->rules->move, 0, MOST_SLOPE)};
}

// It heads for the nearest enemy. A charge takes both Actions of a Round, so it draws a model on
// only by what it gains on shooting.
RULE void set_goal(const Match *match, Outlook *outlook) {
    int model = outlook->model, side = outlook->side, idle = idle_rounds(match, model), beyond = 0;
    Point from = place_of(match, model);
    int enemy = nearest_point(&match->places, rivals_of(match, model), from);
    outlook->goal = place_of(match, enemy);
    Path path;
    if (is_in(match->on_table, model) && !is_in(seen_by(match, model), enemy) &&
        (idle || is_far_round(match, from, outlook->goal)) &&
        find_path(&match->ground, from, outlook->goal, &path)) {
        beyond = path.length;
        outlook->goal = cut_path(&match->ground, &path, match->rules->long_move);
        beyond -= path.length;
    }
    const Matchup *matchup = matchup_of(match, model, enemy);
    int shot = share_worth(matchup->best_shot, worth_of(match, enemy));
    int gain = share_worth(matchup->charge, worth_of(match, enemy)) - EXHAUSTED * shot;
    outlook->pulls[TO_CLOSE] = pull_within(match, 0, IMPATIENCE * idle);
    outlook->pulls[TO_SHOOT] = pull_within(match, matchup->best_reach - beyond,
                                           weighed(match, side, W_OUT_OF_RANGE, shot));
    outlook->pulls[TO_CHARGE] = pull_within(match, match->ai->moves[model] - beyond,
                                            weighed(match, side, W_OUT_OF_REACH, gain));
}

// For places at most `length` from a point. Only the expert minds that there will be no later
// Round.
RULE void prepare_outlook(const Match *match, int model, Point centre, int length,
                          Outlook *outlook) {
    int side = outlook->side = side_of(match, model);
    outlook->model = model;
    outlook->worth = worth_of(match, model);
    outlook->most_danger = lesser(weighed(match, side, W_MOST_DANGER, outlook->worth), MOST_WORTH);
    outlook->future = !is_expert(match, side) || !is_last_round(match);
    outlook->friends =
        friends_of(match, model) &
        models_within(match, centre, between_bases(match, length + match->rules->confusion_range));
    outlook->goal = centre;
    memset(outlook->pulls, 0, sizeof outlook->pulls);
    if (rivals_of(match, model) && outlook->future)
        set_goal(match, outlook);
    add_rivals(match, outlook);
}

// So many 256ths of each worth.
INLINE Lanes shares_worth(Lanes shares, Lanes worth) {
    return part_of_worth((Lanes)(shares << 8), worth);
}

INLINE Lanes fire_at(const Fire *fire, Lanes square, Lanes view) {
    return shares_worth(shots_at(fire->shots, fire->limits, square, view), fire->worth);
}

// `views` points at these places' part of the first model's row in some TileViews.
INLINE Ratings rate_places(const Match *match, const Outlook *outlook, PointLanes here,
                           const int16_t *views) {
    Lanes shot = {0}, danger = {0}, dashes = {0}, watchers = {0};
    for (const Rival *rival = outlook->rivals; rival < outlook->rivals + outlook->rival_count;
         rival++) {
        Lanes square = lowered_square(here, rival->at),
              view = load_lanes(views + (size_t)rival->model * TILE);
        shot = lanes_max(shot, fire_at(&rival->given, square, view >> 8));
        danger += part_excess(lanes_max(fire_at(&rival->taken, square, view & 0xFF),
                                        only(under(square, rival->charge_limit), rival->charge)),
                              rival->distraction);
        dashes += only(under(square, rival->dash_limit), rival->dash);
        watchers = plus_one(under(view, VIEW_HIDDEN << 8), watchers);
    }
    // The more enemies see a place, the more easily the others find a line to it.
    danger += part_of_worth(lower_of(watchers, WATCHERS) * (Lane)(UINT16_MAX / WATCHERS), dashes);
    // A model falls only once, so each further threat adds less.
    danger = lower_of(lower_of(danger, (danger >> 1) + LANES(outlook->most_danger / 4)),
                      outlook->most_danger);
    for (int i = 0; i < match->radiation_tokens.count; i++)
        update(lie_within(here, one_point(point_at(&match->radiation_tokens, i)),
                          radiation_reach(match)),
               danger, lower_of((Lanes)(danger + (danger >> 1)), MOST_WORTH));
    Mask is_taken = NO_LANES;
    int crowded = limit_beyond(between_bases(match, match->rules->confusion_range));
    FOR_EACH_BIT (other, outlook->friends) {
        Lanes square = lowered_square(here, one_point(place_of(match, other)));
        danger += only(under(square, crowded), weight_of(match, outlook->side, W_CROWDING));
        is_taken |= under(square, limit_beyond(match->rules->table.base - 1));
    }
    Lanes apart = lower_of(rough_distances(here, one_point(outlook->goal)), ANY_DISTANCE);
    Lanes way = {0};
    for (const Pull *pull = outlook->pulls; pull < outlook->pulls + PULLS; pull++)
        way += shares_worth(part_excess(apart, LANES(pull->slack)), LANES(pull->cost));
    Lanes later = part_of_worth(
        (Lanes)(shot << 4), LANES(outlook->future * weight_of(match, outlook->side, W_SHOT) << 8));
    return (Ratings){shot, danger, way, later - danger - way, is_taken};
}

INLINE Lanes view_lanes(SightLanes sight) {
    return choose(sight.seen,
                  only(sight.obscured, VIEW_OBSCURED) |
                      only(sight.viewer_obscured, VIEW_OBSCURED << 8),
                  VIEW_HIDDEN << 8 | VIEW_HIDDEN);
}

// What each enemy sees of a tile is worked out when it is first wanted, and kept until it moves.
RULE void view_tiles(Match *match, Bits enemies, Bits tiles) {
    AiNotes *notes = match->ai;
    FOR_EACH_BIT (enemy, enemies) {
        FOR_EACH_POST_VECTOR (first, tiles & ~notes->tiles_viewed[enemy])
            store_lanes(&notes->views[first / TILE][enemy][first % TILE],
                        view_lanes(look_at(place_of(match, enemy), posts_from(match, first),
                                           box_at(&match->posts.tiles, first / TILE),
                                           obstacles_of(match))));
        notes->tiles_viewed[enemy] |= tiles;
    }
}

INLINE Ratings rate_posts(const Match *match, const Outlook *outlook, int first) {
    return rate_places(match, outlook, posts_from(match, first),
                       &match->ai->views[first / TILE][0][first % TILE]);
}

typedef struct {
    int16_t shot[MAX_POINTS], danger[MAX_POINTS], way[MAX_POINTS], worth[MAX_POINTS];
} PointRatings;

// Rates at least the wanted points. `sights` has what each enemy sees of them.
RULE void rate_points(const Match *match, const Outlook *outlook, const Points *points,
                      const Sight sights[MAX_MODELS], Bits wanted, PointRatings *all) {
    FOR_EACH_VECTOR (first, points) {
        if (!(wanted >> first & first_bits(LANE_COUNT)))
            continue;
        TileViews views;
        FOR_EACH_BIT (enemy, rivals_of(match, outlook->model))
            store_lanes(views[enemy],
                        view_lanes((SightLanes){lanes_in(sights[enemy].seen, first),
                                                lanes_in(sights[enemy].obscured, first),
                                                lanes_in(sights[enemy].viewer_obscured, first)}));
        Ratings ratings = rate_places(match, outlook, points_from(points, first), views[0]);
        store_lanes(all->shot + first, ratings.shot);
        store_lanes(all->danger + first, ratings.danger);
        store_lanes(all->way + first, ratings.way);
        store_lanes(all->worth + first, ratings.worth);
    }
}

// The same for points at which nobody has looked yet.
RULE void rate_spots(const Match *match, const Outlook *outlook, const Points *spots, Bits wanted,
                     PointRatings *all) {
    Sight sights[MAX_MODELS];
    FOR_EACH_BIT (enemy, rivals_of(match, outlook->model))
        sights[enemy] = look(match, place_of(match, enemy), spots);
    rate_points(match, outlook, spots, sights, wanted, all);
}

enum { NO_GOOD = INT16_MIN };

// The first of the best posts in some tiles, if it is worth more than `floor`, or else NOBODY.
RULE int best_post(const int16_t worths[MAX_POSTS], Bits tiles, int floor) {
    Lanes top = LANES(NO_GOOD);
    FOR_EACH_POST_VECTOR (first, tiles)
        top = lanes_max(top, load_lanes(worths + first));
    int16_t tops[LANE_COUNT], most = NO_GOOD;
    store_lanes(tops, top);
#pragma GCC unroll 1
    for (int i = 0; i < LANE_COUNT; i++)
        most = tops[i] > most ? tops[i] : most;
    FOR_EACH_POST_VECTOR (first, most > floor ? tiles : 0) {
        Mask is_best = is(load_lanes(worths + first), most);
        if (any(is_best))
            return first + __builtin_ctzll(mask_bits(is_best));
    }
    return NOBODY;
}
