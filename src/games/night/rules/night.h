// The state of a night, one night a lane, and the small questions that its rules keep asking.
#pragma once

#define EFFECT_GROUPS 2

#include "effects/state.h"
#include "games/night/load/events.h"
#include "games/night/load/model.h"
#include "games/trial.h"
#include "geometry/sketch_figures.h"
#include "lanes/merging.h"

// The phases, in the order that a night mostly flows through them.
enum {
    HOUR = 1,
    TURN,
    SQUAD_GO,
    FOLLOW_PLAN,
    WALK,
    ALERT,
    WEREWOLVES_GO,
    PROWL,
    POUNCE,
    CHARGE,
    SHOOT,
    IMPROVISE,
    MELEE
};

// The most werewolves, or items, in this build.
enum { SET_SIZE = LANE_BITS, BOTTLE_PLANES = 4 };

// For rules that seldom apply, and would only bloat their callers.
#define RARE static __attribute__((noinline, unused))

typedef struct {
    Trials trials;
    Generator hourly; // restarts the dice each turn, and is itself restarted each hour
    const NightModel *model;

    // Each squaddie is in just one of these.
    Set ready, retired, stunned, out_of_fight, dead, turned, escaped;
    Set rep[REP_PLANES], star_dice_lost[REP_PLANES];
    Set loaded[MAX_GUNS];
    Set squad_room[MAX_SQUAD];
    Set foes[MAX_SQUAD], squad_in_melee, wolves_in_melee;

    // Each werewolf is in just one of these, unless it is a squaddie who has not turned.
    Set pool, at_large, at_opening, removed; // at large is in a room, the yard or the shed
    Set barred;                              // at an opening whose barricade still stands
    Set wolves_stunned, howlers, new_howlers, regenerated;
    Set wolf_room[SET_SIZE]; // or the room behind its opening
    Set wolf_opening[SET_SIZE];
    Set torn_down; // openings

    Lanes hours_begun;
    Counter turns, turns_this_hour;
    Counter tests_taken, tests_failed; // this hour
    Lanes squad_die;                   // 0 once the squad's go has begun
    Lanes after_squad;                 // a phase
    Set wolves_to_act, squad_to_act;

    // The action under way.
    Set man, wolf; // several werewolves until Focus has chosen
    Set watching;  // squaddies yet to take In Sight
    Lanes snap_fire, caught_fleeing;
    Lanes after_shot, after_melee; // phases
    // Kept only where the model needs_notes: the weapon is an item, or else one of his own.
    Set item_used;
    Lanes own_weapon, charging; // the second is a group plus 1, or 0

    // The rest stays 0 under a plan that only holds.
    Set post[MAX_SQUAD], has_planned, has_walked; // this go
    Set other_targets;                            // of a volley that is spread
    Set walker, alerted;           // who has walked in, and the werewolves yet to see him
    Set door_reached;              // the building that he goes on into, if they do not stop him
    Set evenly_matched;            // squaddies, in their last round of melee
    Set load[MAX_SQUAD], carriers; // of the wounded

    Set searched, to_search; // places; the second is where the searchers walk next
    Set found, used, spent, in_hand, dropped, item; // items; the last is the one being used
    Set carried[MAX_SQUAD], dropped_in[SET_SIZE];
    Set equipped, hands_full[MAX_GUNS], reacts_with_item; // squaddies: these follow from the above
    // So do these: items that the plan may have their carriers hand on, and squaddies who do not
    // hold what it has them hold while they wait.
    Set to_hand_on, holding_amiss;
    Set bottles[BOTTLE_PLANES]; // by item
    Set emptied;                // items: found guns that need reloading
    Set has_found_gun,
        found_gun_in_hand; // squaddies with a loaded one, and with nothing else in hand
    Set dazzled, blinded;  // werewolves; the second by the camera

    Lanes squad_inches[MAX_SQUAD], wolf_inches[SET_SIZE]; // in the yard
    Set squad_moved_fast, wolves_moved_fast, in_woods;
    Set aboard, driver, cannot_hotwire, has_tried_hotwiring; // the last is for this go
    EffectState effects;                                     // which is renewed, not zeroed
    Set gear_uses[USE_SETS]; // by item, as Bearers.uses is by figure
} Night;

// A number from the printed tables.
#define TABLE(field) (night->model->tables.field)

INLINE Set with(const Night *night, Trait trait) {
    return SET(night->model->squad.with[trait]);
}

INLINE Set on_their_feet(const Night *night) {
    return night->ready | night->retired;
}

INLINE Set in_play(const Night *night) {
    return night->ready | night->retired | night->stunned;
}

INLINE Set living_on_board(const Night *night) {
    return in_play(night) | night->out_of_fight;
}

INLINE Set wolves_on_board(const Night *night) {
    return night->at_large | night->at_opening;
}

// The werewolves that a room can see, if they are in it or at one of its openings.
INLINE Set wolves_showing(const Night *night) {
    return wolves_on_board(night) & ~night->barred;
}

INLINE Set with_a_loaded_gun(const Night *night) {
    return night->loaded[0] | night->loaded[1] | night->has_found_gun;
}

INLINE Set able_to_move(const Night *night) {
    Set mended = night->model->rulings.bitten_can_move ? those_at_least(night->rep, 2) : SET(0);
    return ~with(night, BITTEN) | mended;
}

INLINE Set rooms_of(const Night *night, Set squaddies) {
    return related_to(night->squad_room, night->model->squad.count, squaddies);
}

INLINE Set room_of(const Night *night, Set man) {
    return related_to_one(night->squad_room, night->model->squad.count, man);
}

INLINE Set squaddies_in(const Night *night, Set rooms) {
    return relating_to(night->squad_room, night->model->squad.count, rooms);
}

INLINE void put_squaddies(Night *night, Set squaddies, Set room) {
    relate(night->squad_room, night->model->squad.count, squaddies, room);
}

INLINE Set rooms_of_wolves(const Night *night, Set wolves) {
    return related_to(night->wolf_room, night->model->pack.count, wolves);
}

INLINE Set room_of_wolf(const Night *night, Set wolf) {
    return related_to_one(night->wolf_room, night->model->pack.count, wolf);
}

INLINE Set opening_of(const Night *night, Set wolf) {
    return related_to_one(night->wolf_opening, night->model->pack.count, wolf);
}

INLINE Set wolves_at(const Night *night, Set rooms) {
    return relating_to(night->wolf_room, night->model->pack.count, rooms);
}

INLINE void put_wolves(Night *night, Set wolves, Set room) {
    relate(night->wolf_room, night->model->pack.count, wolves, room);
}

INLINE Set items_of(const Night *night, Set man) {
    return related_to_one(night->carried, night->model->squad.count, man);
}

INLINE Set carrying(const Night *night, Set items) {
    return relating_to(night->carried, night->model->squad.count, items);
}

INLINE Set foes_of(const Night *night, Set man) {
    return related_to_one(night->foes, night->model->squad.count, man);
}

INLINE Set foes_of_wolf(const Night *night, Set wolf) {
    return relating_to(night->foes, night->model->squad.count, wolf);
}

INLINE Set rooms_away(const Night *night, Set room, int steps) {
    return look_up_word(&night->model->house.steps_from[steps], index_of(room));
}

// One place along the way to the nearest of `goals`; the first in map order on any tie.
INLINE Set step_towards(const Night *night, Mask when, Set room, Set goals) {
    Set neighbours = rooms_away(night, room, 1), step = first_of(neighbours & goals);
    for (int steps = 2; steps <= night->model->house.widest && any(when & none(step)); steps++) {
        Set goal = first_of(goals & rooms_away(night, room, steps));
        update(none(step) & some(goal), step,
               first_of(neighbours & rooms_away(night, goal, steps - 1)));
    }
    return step;
}

// Never in byte lanes, which so leave out the rules of the yard.
INLINE bool goes_outdoors(const Night *night) {
    return LANE_BITS > 8 && night->model->outdoors.yard;
}

INLINE Set the_yard(const Night *night) {
    return SET(goes_outdoors(night) ? night->model->outdoors.yard : 0);
}

INLINE Set the_shed(const Night *night) {
    return SET(goes_outdoors(night) ? night->model->outdoors.shed : 0);
}

INLINE Set outside_the_house(const Night *night) {
    return the_yard(night) | the_shed(night);
}

// The squaddies that werewolves go after.
INLINE Set prey(const Night *night) {
    return night->model->rulings.finish_off ? living_on_board(night) : in_play(night);
}

// The werewolves that must spend their next activation recovering.
INLINE Set reeling(const Night *night) {
    return night->wolves_stunned | night->dazzled;
}

INLINE Lanes rep_of(const Night *night, Set man) {
    return value_of(night->rep, man);
}

INLINE Lanes rep_of_wolf(const Night *night, Set wolf) {
    return look_up(&night->model->pack.rep, index_of(wolf));
}

// The highest die that passes against a Rep.
INLINE Lanes to_pass(const Night *night, Lanes rep) {
    return night->model->rulings.six_always_fails ? lower_of(rep, 5) : rep;
}

INLINE Lanes this_hour(const Night *night) {
    return (night->hours_begun - 1) & 15;
}

// Puts squaddies into one of their states, and out of whichever they were in.
INLINE void change_state(Night *night, Set squaddies, Set *state) {
    night->ready &= ~squaddies;
    night->retired &= ~squaddies;
    night->stunned &= ~squaddies;
    night->out_of_fight &= ~squaddies;
    *state |= squaddies;
}

// Frees these figures from every melee that they are in.
RARE void part_foes(Night *night, Set squaddies, Set wolves) {
    night->wolves_in_melee = SET(0);
    for (int i = 0; i < night->model->squad.count; i++) {
        night->foes[i] = only(lacks(squaddies, 1 << i), night->foes[i] & ~wolves);
        night->wolves_in_melee |= night->foes[i];
    }
    night->squad_in_melee = foes_of_wolf(night, night->wolves_in_melee);
}

INLINE void end_melees(Night *night, Set squaddies, Set wolves) {
    if (any(has(night->squad_in_melee, squaddies) | has(night->wolves_in_melee, wolves)))
        part_foes(night, squaddies, wolves);
}

// Goes on to the given phase, unless that was the last of the squad or of the hour's werewolves.
INLINE void carry_on(Night *night, Mask when, Lanes next) {
    next = choose(some(wolves_on_board(night)), next, HOUR);
    go_to(&night->trials, when, choose(some(in_play(night)), next, TRIAL_OVER));
}

#ifdef LANES_TELLER
#define SAY(text) in_own_words(&story->scratch, &night->model->names.nouns, text)
#define WHO(squaddies) story_names(night->model->names.squad, squaddies)
#define WOLF(wolves) story_names(night->model->names.pack, wolves)
#define ROOM(rooms_) story_names(night->model->names.spoken_places, rooms_)
#define ITEM(items_) story_names(night->model->names.items, items_)
#define DRAWN(wolves) ((uint32_t)(wolves) << MAX_SQUAD) // as figures of the sketch
#define OPENING(openings_) story_names(night->model->names.openings, openings_)
#endif
