// What effects may ask about a night, and how its moments are made.
#pragma once

#include "games/night/rules/night.h"

typedef struct {
    Night *night;
    Attack attack;
} Situation;

#include "effects/tests.h"

#define NOBODY ((Party){SET(0), SQUAD})

INLINE Party squaddie(Set man) {
    return (Party){man, SQUAD};
}

INLINE Party werewolf(Set wolf) {
    return (Party){wolf, PACK};
}

INLINE Moment moment_of(Night *night, Attack attack, int kind, Mask when, Party self, Party other) {
    self.figures = only(when, self.figures);
    other.figures = only(when, other.figures);
    return (Moment){{night, attack}, self, other, kind};
}

// Whether a group has effects to play at any of these moments, which are a bit each. If not, the
// rules go by the bare table and by what the model has folded. A replay names each effect, so it
// folds none. Both ways take the same dice.
INLINE bool plays_any_effects(const Night *night, int group, uint32_t moments) {
#ifdef LANES_TELLER
    for (int moment = 0; moment < MOMENT_COUNT; moment++)
        if (group == SQUAD && moments >> moment & 1 && has_effects(&night->model->effects, moment))
            return true;
#endif
    return __builtin_expect_with_probability(!!(night->model->attributes.in_full[group] & moments),
                                             true, 0.001);
}

INLINE bool plays_effects(const Night *night, int group, int moment) {
    return plays_any_effects(night, group, 1U << moment);
}

// False only if no effect can hold in any lane, which is quicker to learn than to open the moment.
INLINE bool may_hold(Moment moment) {
    FOR_EACH_EFFECT_AT (effect, &moment)
        if (effect->whom != FOR_SELF || any(some(own_bearers(&moment, effect))))
            return true;
    return false;
}

INLINE const OwnVerbs *own_verbs(const Moment *moment, const Effect *effect) {
    return &moment->situation.night->model->attributes.own_verbs[effect->place];
}

// Adds the number of one of the night's own verbs, where its effect works.
INLINE Lanes add_own_number(Lanes sum, const Moment *moment, const Effect *effect, int number) {
    if (!number)
        return sum;
    Mask works = some(use_effect(moment, effect, moment->self.figures));
    NOTE_EFFECT(works & whenever(!effect->has_numbers), moment, effect);
    return add_modifier(sum, works, number);
}

// `applies`, but not where an effect takes that fact as false. `moment` is open, or NULL.
INLINE Mask heeded(const Moment *moment, int fact, bool of_other, Mask applies) {
    return moment ? applies & none(ignoring(*moment, fact, of_other)) : applies;
}

INLINE void note_weapon(Night *night, Mask when, Set item, Lanes own_weapon) {
    if (!seldom(night->model->attributes.needs_notes))
        return;
    update(when, night->item_used, item);
    update(when, night->own_weapon, own_weapon);
}

enum { NO_CHARGE = -1 };

// `group` is the charger's, or NO_CHARGE.
INLINE void note_charge(Night *night, Mask when, int group) {
    if (seldom(night->model->attributes.needs_notes))
        update(when, night->charging, group + 1);
}

INLINE Set rooms_of_party(const Night *night, const Party *who) {
    return who->group == SQUAD ? rooms_of(night, who->figures)
                               : rooms_of_wolves(night, who->figures);
}

INLINE Lanes rep_of_party(const Night *night, Party who) {
    return who.group == SQUAD ? rep_of(night, who.figures) : rep_of_wolf(night, who.figures);
}

INLINE Set in_rooms(const Night *night, int group, Set rooms) {
    return group == SQUAD ? squaddies_in(night, rooms) : wolves_at(night, rooms);
}

INLINE Set ready_in(const Night *night, int group) {
    return group == SQUAD ? night->ready : wolves_showing(night) & ~reeling(night);
}

INLINE EffectState *effect_state(const Situation *situation) {
    return &situation->night->effects;
}

INLINE Dice *effect_dice(const Situation *situation) {
    return &situation->night->trials.dice;
}

INLINE Set can_be_hit(const Situation *situation, const Party *who) {
    return who->figures &
           (who->group == SQUAD ? in_play(situation->night) : wolves_on_board(situation->night));
}

INLINE Set weapon_has(const Situation *situation, const Party *who, int attribute) {
    const Night *night = situation->night;
    const Attributes *attributes = &night->model->attributes;
    if (who->group != SQUAD || situation->attack == NO_ATTACK)
        return SET(0);
    Set those = {0};
    for (int i = 0; i < OWN_WEAPONS; i++)
        update(is(night->own_weapon, i), those, attributes->on_own_weapons[i][attribute]);
    update(some(night->item_used), those,
           only(has(night->item_used, attributes->on_items[attribute]), night->man));
    return who->figures & night->man & those;
}

INLINE Set figures_near(const Situation *situation, const Party *who, int group, bool friends,
                        int within) {
    const Night *night = situation->night;
    (void)within;
    if (friends != (group == who->group))
        return SET(0);
    return ready_in(night, group) & in_rooms(night, group, rooms_of_party(night, who));
}

RARE Set fact_about_squad(const Night *night, Set men, FactCheck fact) {
    switch (fact.fact) {
    case IS_SQUADDIE:
        return men;
    case IS_LEADER:
        return with(night, LEADER);
    case HAS_REP:
        return those_at_least(night->rep, fact.argument);
    case IS_ARMED:
        return with_a_loaded_gun(night);
    case IS_HALF_GONE:
        return only(at_most(count_of(in_play(night)), night->model->squad.count / 2), men);
    case IS_STUNNED:
        return night->stunned | only(some(night->caught_fleeing), night->man);
    case IS_RETIRED:
        return night->retired;
    case IS_CARRYING:
        return night->carriers;
    case HAS_MOVED_FAST:
        return night->squad_moved_fast;
    case IS_IN_MELEE:
        return night->squad_in_melee;
    case IS_OUTNUMBERED:
        return only(several(foes_of(night, men)), men);
    default:
        return SET(0);
    }
}

RARE Set fact_about_pack(const Night *night, Set wolves, FactCheck fact) {
    const Pack *pack = &night->model->pack;
    switch (fact.fact) {
    case IS_WEREWOLF:
        return wolves;
    case IS_ALPHA:
        return SET(pack->alphas);
    case HAS_REP:
        return SET(word_at(&pack->acting_on, fact.argument));
    case IS_HALF_GONE:
        return only(
            at_least(count_of(night->removed), count_of(night->pool | wolves_on_board(night))),
            wolves);
    case HAS_REGENERATED:
        return night->regenerated;
    case IS_STUNNED:
        return night->wolves_stunned;
    case IS_DAZZLED:
        return night->dazzled;
    case IS_IN_COVER:
        return night->at_opening;
    case IS_CONCEALED:
        return night->in_woods & wolves_at(night, the_yard(night));
    case HAS_MOVED_FAST:
        return night->wolves_moved_fast & wolves_at(night, the_yard(night));
    case IS_IN_MELEE:
        return night->wolves_in_melee;
    case IS_OUTNUMBERED:
        return only(several(foes_of_wolf(night, wolves)), wolves);
    default:
        return SET(0);
    }
}

// `who` is always one figure, or none.
INLINE Set fact_holds_for(const Situation *situation, const Party *who, const Party *opposite,
                          FactCheck fact) {
    const Night *night = situation->night;
    Attack attack = situation->attack;
    Set all = who->figures, engaged = who->group == SQUAD ? night->man : night->wolf;
    Lanes hour = this_hour(night) + (Lane)night->model->first_hour;
    (void)opposite;
    if (fact.fact == IS_IN_MELEE && (attack == BY_MELEE || attack == BY_SILVER))
        return all;
    switch (fact.fact) {
    case IS_ALONE:
        return only(lacks(figures_near(situation, who, who->group, true, 0), ~all), all);
    case IS_CHARGING:
        return only(is(night->charging, 1 + who->group), engaged);
    case IS_BEING_CHARGED:
        return only(is(night->charging, 1 + !who->group), engaged);
    case IS_SNAP_FIRING:
        return only(whenever(attack == BY_GUNFIRE && who->group == SQUAD) & some(night->snap_fire),
                    engaged);
    case IS_GUNFIRE:
        return only(whenever(attack == BY_GUNFIRE), all);
    case IS_FIRE:
        return only(whenever(attack == BY_FLAME || attack == BY_PETROL), all);
    case IS_OUTDOORS:
        return in_rooms(night, who->group, outside_the_house(night));
    case IS_IN_ROOM:
        return in_rooms(night, who->group, SET(1 << fact.argument));
    case IS_IN_HOUR:
        return only(is(hour, fact.argument), all);
    case IS_FROM_HOUR:
        return only(at_least(hour, fact.argument), all);
    default:
        return who->group == SQUAD ? fact_about_squad(night, all, fact)
                                   : fact_about_pack(night, all, fact);
    }
}

#ifdef LANES_TELLER
static const char *party_names(const Situation *situation, Party who) {
    const Night *night = situation->night;
    return who.group == SQUAD ? WHO(who.figures) : WOLF(who.figures);
}
#endif

// A moment with no roll and no results, for each of these figures in list order.
RARE void pass_moment(Night *night, Attack attack, int kind, Party each, Party other) {
    for (Set left = each.figures; any(some(left)); left &= left - 1) {
        Moment moment =
            moment_of(night, attack, kind, some(left), (Party){first_of(left), each.group}, other);
        pass_through(&moment, NULL);
    }
}
