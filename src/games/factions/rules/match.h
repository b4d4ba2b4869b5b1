// One game in progress, and the plain questions that rules and players ask of it.
//
// Games are played one at a time. The lanes hold points and boxes (geometry/), not trials.
#pragma once

#include "base/arena.h"
#include "games/factions/load/events.h"
#include "games/factions/rules/attack.h"
#include "games/factions/rules/kits.h"
#include "games/trial.h"
#include "geometry/paths.h"
#include "geometry/sight.h"
#include "geometry/sketch.h"

#define RULE static __attribute__((unused))
// A copy of a game is neither told nor drawn. These need a `match` in scope.
#define SAY(...) TELL(whenever(!match->is_copy), __VA_ARGS__)
#define WITNESS(when, ...) EVENT(whenever(!match->is_copy && (when)), __VA_ARGS__)
#define SHOW(...) SKETCH(match->is_copy ? (void)0 : (void)(__VA_ARGS__))

enum { NOBODY = -1, MAX_POSTS = 256 };
enum { TILE = LANE_COUNT > 16 ? LANE_COUNT : 16, MAX_TILES = MAX_POSTS / TILE };

// The places that a model may move to. They lie in tiles of neighbours, so that a move reaches into
// few vectors, and the last tile is filled up with repeats.
typedef struct {
    int16_t x[MAX_POSTS], y[MAX_POSTS];
    int count;
    Boxes tiles; // the least box round each
} Posts;

// The Turn that is being taken, and what its Active model has done.
typedef struct {
    int model; // NOBODY until the first Action
    int side;
    Bits among; // the models that may be chosen, if they are not Exhausted
    bool is_teamwork;
    int action_count;
    Bits actions;
    int weapon; // of its last attack
    bool moved_into_contact;
} Turn;

typedef struct {
    int score, ploy_tokens, caps, parts;
    Bits ploys; // that it may still enact
    int doses[MAX_CHEMS];
    bool has_passed, has_retreated;
    int first_confused, first_fled; // Rounds, or 0
    Point corner;
} Player;

typedef struct {
    const Factions *rules;
    Trials *trials;
    struct AiNotes *ai; // the rules never look inside
    bool is_copy, is_finished;

    const char *names[MAX_MODELS];
    Bits placed;

    Ground ground;
    Boxes large, small;
    Points search_tokens, radiation_tokens;
    Bits unsearched;
    Posts posts;
    Points places; // of the models
    Sight views[MAX_MODELS];

    Bits on_table, fled;
    Bits dosed;   // by a chem that lasts, in this Round
    Bits falling; // Incapacitated, but not yet removed
    int felled_by[MAX_MODELS];
    Bits contacts[MAX_MODELS], engaged;
    Bits spent[MAX_CARRIED + 1]; // by weapon: the models that may not attack with it
    Wounds wounds[MAX_MODELS];
    int radiation[MAX_MODELS]; // tokens in range
    int edits[MAX_MODELS];     // how often its profile has changed

    Player players[2];
    int attacker, initiative, round, turns, turns_before_round;
    int last_injury, last_attack[MAX_MODELS]; // Rounds, or 0
    Turn turn;
    AttributeBits came_into_play;

    // Each crew's models are numbered by lot in each game, so that the order of its list, which
    // would otherwise break ties, means nothing. These come last, since they need no clearing.
    Profile profiles[MAX_MODELS];
} Match;

RULE bool is_in(Bits bits, int index) {
    return bits >> index & 1;
}

RULE int members(Bits bits) {
    return __builtin_popcount(bits);
}

// From 0 to `ways` - 1. Every lane holds the same generator, so the first speaks for all.
RULE int draw_lot(Match *match, int ways) {
    return (LaneArray){roll_under(&match->trials->dice, ALL_LANES, ways)}.at[0];
}

RULE int draw_between(Match *match, int least, int most) {
    return least + draw_lot(match, most - least + 1);
}

// One of a set that is not empty.
RULE int draw_member(Match *match, Bits among) {
    for (int skipped = draw_lot(match, members(among)); skipped; skipped--)
        among &= among - 1;
    return __builtin_ctz(among);
}

RULE int roll_d10(Match *match) {
    int die = 1 + draw_lot(match, D10);
    return match->is_copy ? die : SCRIPTED(ALL_LANES, die, D10, true);
}

RULE int side_of(const Match *match, int model) {
    return is_in(match->rules->crews[1].models, model);
}

RULE Bits crew_of(const Match *match, int side) {
    return match->rules->crews[side].models & match->on_table;
}

RULE Bits friends_of(const Match *match, int model) {
    return crew_of(match, side_of(match, model)) & ~bit(model);
}

RULE Bits enemies_of(const Match *match, int model) {
    return crew_of(match, !side_of(match, model));
}

RULE const Profile *profile_of(const Match *match, int model) {
    return &match->profiles[model];
}

RULE const Weapon *weapon_of(const Match *match, int model, int weapon) {
    return &profile_of(match, model)->weapons[weapon];
}

RULE const char *who(const Match *match, int model) {
    return match->names[model];
}

RULE const char *crew_name(const Match *match, int side) {
    return match->rules->crews[side].name;
}

RULE Point place_of(const Match *match, int model) {
    return point_at(&match->places, model);
}

// The distance between the centres of two bases whose edges are `length` apart.
RULE int between_bases(const Match *match, int length) {
    return length + match->rules->table.base;
}

// The same from a base to a point.
RULE int from_base(const Match *match, int length) {
    return length + match->rules->table.base / 2;
}

INLINE Bits models_within(const Match *match, Point of, int reach) {
    return points_within(&match->places, of, reach) & match->on_table;
}

RULE Bits seen_by(const Match *match, int model) {
    return match->views[model].seen & match->on_table;
}

// Those with a base within so many inches of its own, itself included.
RULE Bits models_near(const Match *match, int model, int inches) {
    return models_within(match, place_of(match, model),
                         between_bases(match, lesser(inches, MAX_RANGE) * INCH));
}

// The friends in its Control Area, were that so many inches larger.
RULE Bits controlled_by(const Match *match, int model, int extra) {
    const Profile *profile = profile_of(match, model);
    int inches = profile->stats[CHARISMA] + profile->standing[MORE_CONTROL_AREA] + extra;
    return friends_of(match, model) & models_near(match, model, greater(inches, 0));
}

RULE int fatigue_left(const Match *match, int model) {
    return EXHAUSTED - match->wounds[model].fatigue;
}

RULE Bits not_exhausted(const Match *match, Bits among) {
    FOR_EACH_BIT (model, among)
        among &= ~((Bits)!fatigue_left(match, model) << model);
    return among;
}

// Radiation lowers Endurance.
INLINE int statistic_of(const Match *match, int model, Stat stat) {
    const Profile *profile = profile_of(match, model);
    if (stat != ENDURANCE || !match->radiation[model] || profile->standing[NO_RADIATION])
        return profile->stats[stat];
    return greater(profile->stats[stat] - match->radiation[model] * match->rules->radiation_penalty,
                   1);
}

INLINE Victim as_victim(const Match *match, int model) {
    const Profile *profile = profile_of(match, model);
    Wounds wounds = match->wounds[model];
    return (Victim){statistic_of(match, model, ENDURANCE),
                    profile->stats[LUCK],
                    profile->health,
                    profile->harm_limit,
                    wounds.harm,
                    wounds.injuries,
                    profile->standing[NO_FATIGUE]};
}

RULE int patch_up_amount(const Match *match, int model) {
    return greater(match->rules->patch_up + profile_of(match, model)->standing[MORE_PATCH_UP], 0);
}

RULE bool is_over(const Match *match) {
    return !crew_of(match, 0) || !crew_of(match, 1);
}

RULE bool is_last_round(const Match *match) {
    return match->round == match->rules->mission.rounds || match->players[0].has_retreated ||
           match->players[1].has_retreated;
}

// The Actions that it may yet make in this Round.
RULE int actions_left(const Match *match, int model) {
    return match->players[side_of(match, model)].has_passed ? 0 : fatigue_left(match, model);
}

RULE bool has_made(const Match *match, int model, Action action) {
    return match->turn.model == model && is_in(match->turn.actions, action);
}

RULE bool may_get_moving(const Match *match, int model) {
    return !is_in(match->engaged, model) || profile_of(match, model)->standing[LEAVES_MELEE];
}

RULE Action attack_action(const Weapon *weapon) {
    return weapon->type == MELEE_WEAPON ? BRAWL : OPEN_FIRE;
}

// The weapons that suit where it stands, less those that Slow or One and Done forbid.
RULE Bits ready_weapons(const Match *match, int model) {
    Bits ready = 0;
    for (int i = 0; i < profile_of(match, model)->weapon_count; i++)
        if ((weapon_of(match, model, i)->type == MELEE_WEAPON) == is_in(match->engaged, model) &&
            weapon_of(match, model, i)->is_usable && !is_in(match->spent[i], model))
            ready |= bit(i);
    return ready;
}

// No Action is made twice in a Turn, except with one Fast weapon.
RULE Bits weapons_this_turn(const Match *match, int model) {
    Bits weapons = ready_weapons(match, model);
    FOR_EACH_BIT (i, weapons) {
        const Weapon *weapon = weapon_of(match, model, i);
        if (has_made(match, model, attack_action(weapon)) &&
            !(weapon->fast && match->turn.weapon == (int)i))
            weapons &= ~bit(i);
    }
    return weapons;
}

// The farthest centre of a target that is within Effective Range.
RULE int effective_reach(const Match *match, const Weapon *weapon) {
    return (weapon->area ? from_base : between_bases)(match, weapon->range * INCH);
}

RULE int close_reach(const Match *match, const Weapon *weapon) {
    return between_bases(match, weapon->range * INCH / 2);
}

RULE Bits targets_for(const Match *match, int model, const Weapon *weapon) {
    if (weapon->type == MELEE_WEAPON)
        return match->contacts[model];
    Bits targets = enemies_of(match, model) & seen_by(match, model);
    if (weapon->cqb)
        targets &= models_within(match, place_of(match, model), effective_reach(match, weapon));
    return match->rules->fire_into_melee ? targets : targets & ~match->engaged;
}

RULE Bits tokens_in_reach(const Match *match, int model) {
    return match->unsearched & points_within(&match->search_tokens, place_of(match, model),
                                             from_base(match, match->rules->rummage_range));
}

// Two doses of one attribute do not stack, but a chem that only recovers something can be repeated.
RULE bool may_take(const Match *match, int model, const Chem *chem) {
    const Profile *profile = profile_of(match, model);
    return match->players[side_of(match, model)].doses[chem - match->rules->chems] &&
           !profile->standing[NO_CHEMS] &&
           (chem->purpose == FOR_HARM || chem->purpose == FOR_FATIGUE ||
            !holds_attribute(profile->kit.has, chem->attribute));
}

RULE bool may_enact(const Match *match, int side, Ploy ploy) {
    return match->players[side].ploy_tokens && is_in(match->players[side].ploys, ploy);
}

RULE void add_count(Match *match, int cell, int amount) {
    if (!match->is_copy)
        match->trials->cells[cell] += amount;
}

RULE void count_use(Match *match, int side, int use) {
    add_count(match, match->rules->use_cells + 2 * use + side, 1);
}

#ifdef LANES_TELLER
#define WORDS(...) arena_format(&story->scratch, __VA_ARGS__)

RULE const char *inches(int length) {
    return WORDS("%g\"", (double)length / INCH);
}

RULE const char *where(Point point) {
    return WORDS("(%g, %g)", (double)point.x / INCH, (double)point.y / INCH);
}

RULE const char *counted(int count, const char *one, const char *many) {
    return WORDS("%d %s", count, count == 1 ? one : many);
}

RULE const char *state_of(const Match *match, int model) {
    Wounds wounds = match->wounds[model];
    return WORDS("Harm %d, Injuries %d of %d, Fatigue %d", wounds.harm, wounds.injuries,
                 profile_of(match, model)->health, wounds.fatigue);
}

RULE void draw_model(const Match *match, int model) {
    Point at = place_of(match, model);
    if (is_in(match->on_table, model))
        sketch_place(model, at, POSE_STANDING, state_of(match, model));
    else if (is_in(match->fled, model))
        sketch_place(model, at, POSE_ABSENT, "has fled");
    else
        sketch_place(model, at, POSE_FALLEN, "Incapacitated");
}
#endif
