// An attack, from paying for it to the falls that it causes.
#pragma once

#include "games/factions/rules/falls.h"
#include "games/factions/rules/strikes.h"

RULE void count_weapon(Match *match, const Weapon *weapon, int measure, int amount) {
    add_count(match, match->rules->weapon_cells[measure] + weapon->row, amount);
}

// The printed traits and critical effects that have a row in /play/uses.
RULE void count_printed(Match *match, int side, Step step) {
    int use = match->rules->use_of[match->rules->effects.list[step.place].attribute];
    if (use)
        count_use(match, side, use);
}

// It goes the whole way if there is room, or else half.
RULE void flush_out(Match *match, int side, int target, int length) {
    Points spots = {0};
    Bits steps = add_steps(match, target, length, &spots);
    if (!steps)
        steps = add_steps(match, target, length / 2, &spots);
    if (steps)
        step_to(match, target, choose_spot(match, side, target, &spots, steps));
}

// Straight away from a point, to the farthest vacant place that it can reach.
RULE void push_back(Match *match, Point from, int target, int length) {
    Point at = place_of(match, target);
    int apart = distance_between(from, at);
    for (; apart && length > 0; length--) {
        Point to = {at.x + (at.x - from.x) * length / apart,
                    at.y + (at.y - from.y) * length / apart};
        Points ends = {0};
        add_point(&ends, to);
        if (can_stand(&match->ground, to) && (straight_walks(&match->ground, at, &ends) & 1) &&
            !(models_within(match, to, match->rules->table.base - 1) & ~bit(target)) &&
            keeps_clear(match, target, &(Path){2, length, {at, to}}, NOBODY)) {
            step_to(match, target, to);
            return;
        }
    }
}

// The verbs that reach beyond the target's own wounds.
RULE void move_and_share(Match *match, const Scene *scene, Step step, int times) {
    const Verbs *verbs = &match->rules->verbs[step.place];
    int attacker = scene->models[0], target = scene->models[1];
    if (verbs->flush_out)
        flush_out(match, side_of(match, attacker), target,
                  lesser(times * verbs->flush_out, MAX_MOVE) * INCH);
    if (verbs->push)
        push_back(match, place_of(match, attacker), target,
                  lesser(times * verbs->push, MAX_MOVE) * INCH);
    if (verbs->flush_out || verbs->push)
        SAY("  %s: %s is now at %s.", title_at(match, step), who(match, target),
            where(place_of(match, target)));
    Bits friends = verbs->harm_to_friend ? unharmed_friends(match, target, verbs->harm_to_friend) &
                                               still_standing(match)
                                         : 0;
    if (friends) {
        int friend = choose_friend_to_harm(match, friends);
        take_blow(match, friend, &(Blow){.wounds = {1, match->wounds[friend].injuries}}, attacker);
    }
}

// How many times a step that is due works, once its dice are rolled.
RULE int roll_for_step(Match *match, int target, const Victim *victim, const Blow *blow,
                       Step step) {
    if (!passes_extra_die(match, step))
        return 0;
    if (!match->rules->verbs[step.place].resist_dice)
        return roll_each_over(match, step);
    SAY("  %s: %s needs %s.", title_at(match, step), who(match, target),
        counted(blow->wounds.harm, "Hit", "Hits"));
    Stakes stakes = {NULL, blow->wounds.harm, INJURY_AT_STAKE};
    Pool test = take_test(match, target, resisting_pool(match->rules, victim, step), stakes);
    return test.hits < blow->wounds.harm ? step.times : 0;
}

#ifdef LANES_TELLER
RULE void tell_step(const Match *match, const Victim *victim, Step step, Blow before, Blow after) {
    static const char *const results[] = {"nothing", "Harm", "an Injury", "Incapacitation"};
    const struct {
        int change;
        const char *name;
    } parts[] = {{after.damage - before.damage, "Damage"},
                 {after.endurance - before.endurance, "Endurance"},
                 {after.wounds.harm - before.wounds.harm, "Harm"},
                 {after.wounds.injuries - before.wounds.injuries, "Injury"},
                 {after.wounds.fatigue - before.wounds.fatigue, "Fatigue"}};
    const char *words = "";
    for (int i = 0; i < COUNT_OF(parts); i++)
        if (parts[i].change)
            words = WORDS("%s%s %+d %s", words, *words ? "," : "", parts[i].change, parts[i].name);
    if (match->rules->verbs[step.place].stage == ON_THE_RESULT)
        words = WORDS(" %s becomes %s", results[result_of(victim, &before)],
                      results[result_of(victim, &after)]);
    else if (match->rules->effects.list[step.place].ignore_count && !*words)
        words = " it applies";
    if (*words)
        SAY("  %s:%s.", title_at(match, step), words);
}
#endif

// Takes the steps of one stage, and adds those that work to `worked`.
RULE void play_stage(Match *match, const Scene *scene, const Strike *strike, Stage stage,
                     Blow *blow, Steps *worked) {
    for (const Step *step = strike->steps.at; step < strike->steps.at + strike->steps.count;
         step++) {
        if (!is_due(match->rules, &strike->victim, blow, *step, stage))
            continue;
        count_printed(match, side_of(match, scene->models[0]), *step);
        int times = roll_for_step(match, scene->models[1], &strike->victim, blow, *step);
        if (!times)
            continue;
        __attribute__((unused)) Blow before = *blow;
        take_step(match->rules, &strike->victim, blow, *step, times);
#ifdef LANES_TELLER
        if (!match->is_copy)
            tell_step(match, &strike->victim, *step, before, *blow);
#endif
        move_and_share(match, scene, *step, times);
        worked->at[worked->count++] = *step;
    }
}

// Only enemies count to a weapon's credit.
RULE void inflict_damage(Match *match, const Attack *attack, int target, Pool test) {
    const DamageRules *table = &match->rules->damage;
    Scene scene = scene_of(match, attack, target);
    Strike strike;
    Steps worked;
    strike.steps.count = worked.count = 0;
    aim_strike(&scene, &strike);
    Blow blow = start_blow(&strike.victim, test.hits, test.critical);
    play_stage(match, &scene, &strike, BEFORE_THE_TABLE, &blow, &worked);
    int damage = greater(blow.damage, 0), useful = useful_damage(table, &strike.victim, blow);
    SAY("  %d Damage against Endurance %d.", damage, blow.endurance);
    suffer_damage(table, &strike.victim, &blow, damage, blow.endurance);
    play_stage(match, &scene, &strike, AFTER_THE_TABLE, &blow, &worked);
    play_stage(match, &scene, &strike, ON_THE_RESULT, &blow, &worked);
    take_blow(match, target, &blow, attack->model);
    if (side_of(match, target) != side_of(match, attack->model)) {
        const Weapon *weapon = weapon_of(match, attack->model, attack->weapon);
        count_weapon(match, weapon, DAMAGE_DONE, damage);
        count_weapon(match, weapon, USEFUL_DAMAGE, useful);
        count_weapon(match, weapon, KILLS_MADE, is_in(match->falling, target));
        WITNESS(is_in(match->falling, target), FELL, side_of(match, target), target, weapon->row,
                attack->model);
    }
    for (int i = 0; i < worked.count; i++)
        finish_step(match, &scene, worked.at[i]);
}

// They come back unhurt and rested. What the enemy scored for them stands.
RULE void bring_reinforcements(Match *match, const Attack *attack, Bits reserves) {
    int side = side_of(match, attack->model), range = match->rules->reinforcements_range;
    FOR_EACH_BIT (model, reserves) {
        Points spots = {0};
        Bits room = add_ring(match, model, attack->at, range, &spots);
        room |= add_ring(match, model, attack->at, range / 2, &spots);
        if (!room)
            return;
        match->wounds[model] = (Wounds){0};
        match->fled &= ~bit(model);
        put_model(match, model, point_at(&spots, first_in(room)));
        put_model(match, model, choose_spot(match, side, model, &spots, room));
        count_use(match, side, USE_REINFORCEMENTS);
        SAY("  Reinforcements: %s returns at %s.", who(match, model),
            where(place_of(match, model)));
    }
}

#ifdef LANES_TELLER
RULE void tell_attack(const Scene *scene, Pool pool, const Steps *steps) {
    const Match *match = scene->match;
    const Attack *attack = scene->attack;
    const Weapon *weapon = weapon_of(match, attack->model, attack->weapon);
    const char *targets = story_names(match->names, attack->targets), *words = "";
    bool brawls = weapon->type == MELEE_WEAPON, takes_bonus = !(pool.denied & NO_BONUS_DICE);
    Bonuses bonuses = bonuses_in(scene);
    const struct {
        int dice;
        const char *name;
    } parts[] = {{bonuses.harm, "Harm"},
                 {bonuses.clear_shot, "wholly visible"},
                 {bonuses.charge, "moved into contact"},
                 {bonuses.helpers, brawls ? "friends" : "support"}};
    for (int i = 0; takes_bonus && i < COUNT_OF(parts); i++)
        if (parts[i].dice)
            words = WORDS("%s, +%d %s", words, parts[i].dice, parts[i].name);
    int apart = distance_between(place_of(match, attack->model), attack->at) -
                (weapon->area ? from_base : between_bases)(match, 0);
    SAY("%s %s with %s: %d%c%s%s%s.", who(match, attack->model),
        brawls         ? WORDS("brawls %s", targets)
        : weapon->area ? WORDS("fires %s at %s, over %s,", inches(apart), where(attack->at),
                               *targets ? targets : "nobody")
                       : WORDS("fires %s at %s", inches(apart), targets),
        weapon->name, weapon->dice, "SPECIAL"[weapon->stat], words,
        pool_changes(match, steps, takes_bonus),
        (pool.denied & NO_LUCK_DICE) ? ", Unlucky beyond its range" : "");
}
#endif

RULE void pay_for_attack(Match *match, const Attack *attack) {
    const Weapon *weapon = weapon_of(match, attack->model, attack->weapon);
    int side = side_of(match, attack->model);
    count_weapon(match, weapon, ATTACKS_MADE, 1);
    if (weapon->area)
        count_use(match, side, USE_AREA);
    if (has_made(match, attack->model, attack_action(weapon)))
        count_use(match, side, USE_FAST);
    if (attack->control_chem)
        take_chem(match, attack->model, attack->control_chem);
    FOR_EACH_BIT (chem, attack->chems)
        take_chem(match, attack->model, &match->rules->chems[chem]);
    FOR_EACH_BIT (supporter, attack->supporters) {
        take_fatigue(match, supporter, 1);
        count_use(match, side, USE_SUPPORT);
        SAY("%s gives Supporting Fire.", who(match, supporter));
    }
    take_fatigue(match, attack->model, is_in(attack->facts, AIMED));
    if (weapon->slow || weapon->one_and_done)
        match->spent[attack->weapon] |= bit(attack->model);
    match->turn.weapon = attack->weapon;
    match->last_attack[attack->model] = match->round;
}

// What the pool's effects gain, lose or hit waits until the Damage is done. Returns the Hits.
RULE int roll_attack(Match *match, const Attack *attack) {
    const Weapon *weapon = weapon_of(match, attack->model, attack->weapon);
    Scene scene = scene_of(match, attack, first_target(match, attack));
    Strike strike;
    start_strike(&scene, &strike);
    Pool pool = make_pool_with(match, strike.pool, &strike.steps);
#ifdef LANES_TELLER
    if (!match->is_copy)
        tell_attack(&scene, pool, &strike.steps);
#endif
    Pool test = take_test(match, attack->model, closed(pool), (Stakes){attack});
    SHOW(sketch_attack(place_of(match, attack->model), attack->at, test.hits));
    if (weapon->area)
        SHOW(sketch_blast(attack->at, weapon->area * INCH));
    FOR_EACH_BIT (target, test.hits ? attack->targets : 0)
        if (is_in(still_standing(match), target))
            inflict_damage(match, attack, target, test);
    for (const Step *step = strike.steps.at; step < strike.steps.at + strike.steps.count; step++)
        if (!is_wasted(match->rules, *step, pool)) {
            count_printed(match, side_of(match, attack->model), *step);
            finish_step(match, &scene, *step);
        }
    return test.hits;
}

RULE void resolve_attack(Match *match, const Attack *declared) {
    int model = declared->model, side = side_of(match, model);
    const Weapon *weapon = weapon_of(match, model, declared->weapon);
    pay_for_attack(match, declared);
    Attack attack = after_screening(match, *declared);
    if (attack.targets != declared->targets) {
        count_use(match, !side, USE_SCREEN);
        SAY("%s takes a shot meant for %s.", who(match, first_in(attack.targets)),
            who(match, first_in(declared->targets)));
    }
    Bits reserves = reserves_for(match, model, weapon);
    int hits = roll_attack(match, &attack);
    remove_fallen(match);
    if (!hits && match->rules->traits_need_a_hit)
        return;
    if (weapon->irradiate) {
        count_use(match, side, USE_IRRADIATE);
        leave_radiation(match, attack.at);
        SAY("  Irradiate: a Radiation Token lies at %s.", where(attack.at));
    }
    bring_reinforcements(match, &attack, reserves);
}
