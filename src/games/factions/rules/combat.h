// An attack from its Dice Pool to the Confusion that follows.
#pragma once

#include "games/factions/rules/movement.h"
#include "games/factions/rules/rolls.h"

enum { REINFORCEMENTS_RANGE = 3 * INCH };

RULE void count_weapon(Match *match, const Weapon *weapon, int measure, int amount) {
    match->trials->cells[match->rules->weapon_cells[measure] + weapon->row] += amount;
}

RULE void lose_model(Match *match, int model, Fate fate) {
    const Mission *mission = &match->rules->mission;
    int points = fate == FATE_FLED ? mission->points_for_fled
                                   : mission->points_for[profile_of(match, model)->rank];
    set_member(&match->fled, model, fate == FATE_FLED);
    int *score = &match->players[!side_of(match, model)].score;
    *score = lesser(*score + points, mission->most_points);
    remove_model(match, model);
}

// Its own Intelligence, or that of a Leader whose Control Area it is in.
RULE int intelligence_of(const Match *match, int model) {
    int intelligence = profile_of(match, model)->stats[INTELLIGENCE];
    FOR_EACH_BIT (leader, friends_of(match, model) & match->leaders) {
        int extra = match->turn.model == (int)leader ? match->turn.extra_control : 0;
        if (is_in(controlled_by(match, leader, extra), model))
            intelligence = greater(intelligence, profile_of(match, leader)->stats[INTELLIGENCE]);
    }
    return intelligence;
}

// A Confused model takes Fatigue if it can, since that gives nothing away.
RULE void test_confusion(Match *match, int model) {
    const Factions *rules = match->rules;
    int side = side_of(match, model), result = fatigue_left(match, model) ? TAKES_FATIGUE : FLEES;
    SAY("%s tests for Confusion.", who(match, model));
    Pool pool = make_pool(rules->confusion_dice, intelligence_of(match, model),
                          profile_of(match, model)->stats[LUCK]);
    if (take_test(match, model, pool,
                  (Stakes){NULL, 1, result == FLEES ? FLIGHT_AT_STAKE : FATIGUE_AT_STAKE})
            .hits)
        result = KEEPS_ITS_HEAD;
    SAY("  It %s.", ((const char *[]){"passes", "is Confused, and takes Fatigue",
                                      "is Confused, and flees"})[result]);
    match->trials->cells[rules->confusion_cells +
                         ((match->round - 1) * 2 + side) * CONFUSION_RESULTS + result]++;
    Player *player = &match->players[side];
    if (result != KEEPS_ITS_HEAD && !player->first_confused)
        player->first_confused = match->round;
    if (result == TAKES_FATIGUE)
        take_fatigue(match, model, 1);
    if (result == FLEES) {
        player->first_fled = player->first_fled ? player->first_fled : match->round;
        lose_model(match, model, FATE_FLED);
    }
}

// Leaders always pass, so they do not roll.
RULE void spread_confusion(Match *match, int fallen) {
    int reach = between_bases(match, match->rules->confusion_range);
    FOR_EACH_BIT (model, friends_of(match, fallen) & ~match->leaders &
                             models_within(match, place_of(match, fallen), reach))
        test_confusion(match, model);
}

RULE int roll_over_resistance(Match *match, const Weapon *weapon, const Victim *victim) {
    int count = 0;
    for (int i = 0; i < weapon->critical_x; i++)
        count += roll_d10(match) > resistance(victim, weapon->critical);
    SAY("  %s: %s, %d over %d.",
        weapon->critical == IGNITE   ? "Ignite"
        : weapon->critical == POISON ? "Poison"
                                     : "Suppress",
        rolled(), count, resistance(victim, weapon->critical));
    return count;
}

// It goes the whole way if there is room, or else half.
RULE void flush_out(Match *match, int side, int target, int length) {
    Spots spots = {0};
    Bits steps = add_steps(match, target, length, &spots.points);
    if (!steps)
        steps = add_steps(match, target, length / 2, &spots.points);
    if (steps)
        step_to(match, target, choose_spot(match, side, target, &spots, steps));
    SAY("  Flush Out: %s %s %s.", who(match, target), steps ? "is moved to" : "is hemmed in at",
        where(place_of(match, target)));
}

RULE void follow_with_critical(Match *match, const Attack *attack, int target, Victim *victim) {
    const Weapon *weapon = weapon_of(match, attack->model, attack->weapon);
    int count = 0;
    if (weapon->critical == POISON || weapon->critical == SUPPRESS) {
        count = roll_over_resistance(match, weapon, victim);
    } else if (weapon->critical == MELTDOWN) {
        SAY("  Meltdown: %s needs %s.", who(match, target),
            counted(victim->wounds.harm, "Hit", "Hits"));
        Stakes stakes = {NULL, victim->wounds.harm, INJURY_AT_STAKE};
        match->wounds[target] = victim->wounds;
        count = take_test(match, target, meltdown_pool(victim), stakes).hits;
    } else if (weapon->critical == FLUSH_OUT) {
        flush_out(match, side_of(match, attack->model), target, weapon->critical_x * INCH);
    } else if (weapon->critical == MAIM) {
        SAY("  Maim: one more Harm.");
    }
    suffer_critical(&match->rules->damage, victim, weapon->critical, count);
}

// Returns whether the target is Incapacitated. Only enemies count to a weapon's credit.
RULE bool inflict_damage(Match *match, const Attack *attack, int target, Pool test) {
    const Weapon *weapon = weapon_of(match, attack->model, attack->weapon);
    Critical critical = test.critical ? weapon->critical : NO_CRITICAL;
    Victim victim = as_victim(match, target);
    int injuries = victim.wounds.injuries;
    int damage =
        test.hits + (critical == IGNITE ? roll_over_resistance(match, weapon, &victim) : 0);
    SAY("  %d Damage against Endurance %d%s.", damage, victim.endurance,
        critical == PIERCE ? ", less 1 for Pierce" : "");
    int useful = lesser(damage, lethal_damage(&match->rules->damage, &victim, critical == PIERCE));
    suffer_damage(&match->rules->damage, &victim, damage, critical == PIERCE);
    if (critical && !is_incapacitated(&victim))
        follow_with_critical(match, attack, target, &victim);
    if (victim.wounds.injuries > injuries)
        match->last_injury = match->round;
    match->wounds[target] = victim.wounds;
    SAY("  %s: %s.", who(match, target),
        is_incapacitated(&victim) ? "Incapacitated" : state_of(match, target));
    SKETCH(draw_model(match, target));
    if (side_of(match, target) != side_of(match, attack->model)) {
        count_weapon(match, weapon, DAMAGE_DONE, damage);
        count_weapon(match, weapon, USEFUL_DAMAGE, useful);
        count_weapon(match, weapon, KILLS_MADE, is_incapacitated(&victim));
    }
    return is_incapacitated(&victim);
}

// They come back unhurt and rested. What the enemy scored for them stands.
RULE void bring_reinforcements(Match *match, const Attack *attack, Bits reserves) {
    int side = side_of(match, attack->model);
    FOR_EACH_BIT (model, reserves) {
        Spots spots = {0};
        Bits room = add_ring(match, model, attack->at, REINFORCEMENTS_RANGE, &spots.points);
        room |= add_ring(match, model, attack->at, REINFORCEMENTS_RANGE / 2, &spots.points);
        if (!room)
            return;
        match->wounds[model] = (Wounds){0};
        match->fled &= ~bit(model);
        put_model(match, model, point_at(&spots.points, first_in(room)));
        put_model(match, model, choose_spot(match, side, model, &spots, room));
        count_use(match, side, USE_REINFORCEMENTS);
        SAY("  Reinforcements: %s returns at %s.", who(match, model),
            where(place_of(match, model)));
    }
}

#ifdef LANES_TELLER
RULE void tell_attack(const Match *match, const Attack *attack) {
    const Weapon *weapon = weapon_of(match, attack->model, attack->weapon);
    const Situation *situation = &attack->situation;
    const char *targets = story_names(match->names, attack->targets), *bonuses = "";
    bool brawls = weapon->type == MELEE_WEAPON;
    const struct {
        int dice;
        const char *name;
    } parts[] = {{situation->harm, "Harm"},
                 {situation->wholly_visible, "wholly visible"},
                 {situation->moved_into_contact * (1 + weapon->wind_up), "moved into contact"},
                 {situation->within_half_range * weapon->storm, "Storm"},
                 {situation->aimed * weapon->aim, "Aim"},
                 {situation->helpers, brawls ? "friends" : "support"},
                 {situation->chem_dice, "chem"}};
    if (takes_bonus_dice(profile_of(match, attack->model), weapon, situation->beyond_range))
        for (int i = 0; i < COUNT_OF(parts); i++)
            if (parts[i].dice)
                bonuses = WORDS("%s, +%d %s", bonuses, parts[i].dice, parts[i].name);
    int apart = distance_between(place_of(match, attack->model), attack->at) -
                (weapon->area ? from_base : between_bases)(match, 0);
    SAY("%s %s with %s: %d%c%s%s.", who(match, attack->model),
        brawls         ? WORDS("brawls %s", targets)
        : weapon->area ? WORDS("fires %s at %s, over %s,", inches(apart), where(attack->at),
                               *targets ? targets : "nobody")
                       : WORDS("fires %s at %s", inches(apart), targets),
        weapon->name, weapon->dice, "SPECIAL"[weapon->stat], bonuses,
        situation -> beyond_range ? ", Unlucky beyond its range" : "");
}
#endif

RULE void count_traits(Match *match, const Attack *attack) {
    const Weapon *weapon = weapon_of(match, attack->model, attack->weapon);
    const struct {
        bool applies;
        int use;
    } traits[] = {{attack->situation.aimed, USE_AIM},
                  {weapon->area, USE_AREA},
                  {is_blade(weapon), USE_BLADED},
                  {has_made(match, attack->model, attack_action(weapon)), USE_FAST},
                  {weapon->storm && attack->situation.within_half_range, USE_STORM},
                  {weapon->wind_up && attack->situation.moved_into_contact, USE_WIND_UP}};
    for (int i = 0; i < COUNT_OF(traits); i++)
        if (traits[i].applies)
            count_use(match, side_of(match, attack->model), traits[i].use);
    count_weapon(match, weapon, ATTACKS_MADE, 1);
}

RULE void pay_for_attack(Match *match, const Attack *attack) {
    const Weapon *weapon = weapon_of(match, attack->model, attack->weapon);
    const Chem *chems[] = {attack->control_chem, attack->dice_chem, attack->perception_chem};
    for (int i = 0; i < COUNT_OF(chems); i++)
        if (chems[i])
            take_chem(match, attack->model, chems[i]);
    FOR_EACH_BIT (supporter, attack->supporters) {
        take_fatigue(match, supporter, 1);
        count_use(match, side_of(match, supporter), USE_SUPPORT);
        SAY("%s gives Supporting Fire.", who(match, supporter));
    }
    take_fatigue(match, attack->model, attack->situation.aimed);
    if (weapon->slow || weapon->one_and_done)
        match->spent[attack->weapon] |= bit(attack->model);
    match->turn.weapon = attack->weapon;
    match->last_attack[attack->model] = match->round;
}

RULE void resolve_attack(Match *match, const Attack *declared) {
    int model = declared->model, side = side_of(match, model);
    const Weapon *weapon = weapon_of(match, model, declared->weapon);
    count_traits(match, declared);
    pay_for_attack(match, declared);
    Attack attack = after_screening(match, *declared);
    if (attack.targets != declared->targets) {
        count_use(match, !side, USE_SCREEN);
        SAY("%s takes a shot meant for %s.", who(match, first_in(attack.targets)),
            who(match, first_in(declared->targets)));
    }
#ifdef LANES_TELLER
    tell_attack(match, &attack);
#endif
    Bits reserves = reserves_for(match, model, weapon), fallen = 0;
    Pool test =
        take_test(match, model, attack_pool(profile_of(match, model), weapon, &attack.situation),
                  (Stakes){&attack});
    SKETCH(sketch_attack(place_of(match, model), attack.at, test.hits));
    if (weapon->area)
        SKETCH(sketch_blast(attack.at, weapon->area * INCH));
    if (test.critical && weapon->critical)
        count_use(match, side, USE_CRITICAL + weapon->critical - FLUSH_OUT);
    FOR_EACH_BIT (target, test.hits ? attack.targets : 0)
        fallen |= inflict_damage(match, &attack, target, test) ? bit(target) : 0;
    FOR_EACH_BIT (target, fallen) {
        count_fall(match->trials->cells, match->rules->falls, side_of(match, target),
                   place_of(match, target));
        lose_model(match, target, FATE_INCAPACITATED);
    }
    FOR_EACH_BIT (target, fallen)
        spread_confusion(match, target);
    if (!test.hits && match->rules->traits_need_a_hit)
        return;
    if (weapon->irradiate) {
        count_use(match, side, USE_IRRADIATE);
        leave_radiation(match, attack.at);
        SAY("  Irradiate: a Radiation Token lies at %s.", where(attack.at));
    }
    bring_reinforcements(match, &attack, reserves);
}
