// Shooting, charges, melee, and the tests that they cause.
#include "night_state.h"

#include <stddef.h>

enum { KNIFE_IMPACT = 2, WEREWOLF_MELEE_DICE = 2 };

static const struct {
    int shots, impact;
} guns[] = {[PISTOL] = {2, 2}, [MP5] = {3, 2}, [SHOTGUN] = {3, 2}, [G3] = {3, 3}};

// Harm to werewolves

static void end_melee(Werewolf *werewolf) {
    if (werewolf->opponent)
        werewolf->opponent->attackers--;
    werewolf->opponent = NULL;
}

static void leave_board(Night *night, Werewolf *werewolf, Place place) {
    end_melee(werewolf);
    werewolf->place = place;
    werewolf->stunned = false;
    werewolf->howled_on = 0;
    night->werewolves_on_board--;
}

static void recover_from_out_of_fight(Night *night, Werewolf *werewolf) {
    int passed = roll_passes(night, 2, werewolf->rep);
    bool dies = passed == 0 || (passed == 1 && werewolf->regenerated);
    werewolf->regenerated = true;
    leave_board(night, werewolf, dies ? REMOVED : IN_POOL);
}

static void recover_from_retire(Night *night, Werewolf *werewolf) {
    leave_board(night, werewolf, roll_passes(night, 2, werewolf->rep) == 0 ? REMOVED : IN_POOL);
}

static void recover_from_knock_down(Night *night, Werewolf *werewolf) {
    int passed = roll_passes(night, 2, werewolf->rep);
    if (passed == 1) {
        werewolf->stunned = true;
        end_melee(werewolf);
    } else if (passed == 0) {
        recover_from_out_of_fight(night, werewolf);
    }
}

// Harm to squaddies

void reference_put_down(Night *night, Squaddie *squaddie, Condition condition) {
    bool is_hurt = condition == OUT_OF_FIGHT || condition == DEAD;
    if (is_hurt && squaddie->is->lucky && !squaddie->luck_spent) {
        squaddie->luck_spent = true;
        condition = STUNNED;
    }
    if (is_up(squaddie) && condition != STUNNED)
        night->squaddies_up--;
    squaddie->condition = condition;
    for (int i = 0; i < night->pack_size && squaddie->attackers > 0; i++)
        if (night->pack[i].opponent == squaddie)
            end_melee(&night->pack[i]);
}

static bool holds_werewolf(const Night *night, ReferenceRoom room) {
    for (int i = 0; i < night->pack_size; i++)
        if (night->pack[i].place == INSIDE && night->pack[i].room == room)
            return true;
    return false;
}

// Says whether he got out of the room.
static bool retire(Night *night, Squaddie *squaddie) {
    squaddie->condition = RETIRED;
    if (!can_move(night, squaddie))
        return false;
    for (ReferenceRoom room = LIVING_ROOM; room < ROOM_COUNT; room++) {
        if (rooms_adjoin(squaddie->room, room) && !holds_werewolf(night, room)) {
            squaddie->room = room;
            return true;
        }
    }
    return false;
}

// Leader Lost differs from Man Down only in that Stars pass it.
static void take_man_down(Night *night, const Squaddie *fallen) {
    for (int i = 0; i < night->squad_size; i++) {
        Squaddie *witness = &night->squad[i];
        if (!is_free_to_react(witness, fallen->room))
            continue;
        int passed = fallen->is->leader ? take_starred_test(night, witness)
                                        : roll_passes(night, 2, witness->rep);
        if (passed == 0)
            retire(night, witness);
    }
}

// Returns the number of steps by which the harm is lowered.
static int roll_star_power(Night *night, Squaddie *star) {
    int steps = 0;
    for (int left = star->rep - star->star_dice_lost; left > 0; left--) {
        int die = d6(night->dice);
        if (die <= 3)
            steps++;
        else if (die == 6)
            star->star_dice_lost++;
    }
    return steps;
}

static void lose_round(Night *night, Squaddie *squaddie, int margin) {
    static const Condition results[] = {[1] = STUNNED, [2] = OUT_OF_FIGHT, [3] = DEAD};
    int harm = margin > 3 ? 3 : margin;
    if (margin == 1) // Recover From Knock Down: each failed die makes it a step worse
        harm = 3 - roll_passes(night, 2, squaddie->rep);
    if (night->rulings->star_power && squaddie->is->star)
        harm -= roll_star_power(night, squaddie);
    if (harm > 0) {
        reference_put_down(night, squaddie, results[harm]);
        take_man_down(night, squaddie);
    }
}

// Shooting

static int score_to_hit(const Werewolf *target, bool snap_fire) {
    if (snap_fire || target->place == OUTSIDE)
        return 10;
    return target->stunned ? 9 : 8;
}

void reference_fire(Night *night, Squaddie *shooter, Werewolf *target, bool snap_fire) {
    int slot = loaded_gun(shooter);
    if (slot < 0)
        return;
    ReferenceGun gun = shooter->is->guns[slot];
    int shots = guns[gun].shots;
    int count = gun == SHOTGUN && night->rulings->six_shotgun_dice ? 6 : shots;

    int needed = score_to_hit(target, snap_fire) - shooter->rep;
    int hits = 0, ones = 0;
    for (int i = 0; i < count; i++) {
        int die = d6(night->dice);
        if (die >= needed)
            hits++;
        if (die == 1)
            ones++;
    }
    if (ones >= 2)
        shooter->empty[slot] = true;
    if (hits == 0)
        return;
    if (hits > shots) // only the best of the shotgun's six count
        hits = shots;

    int lowest = 6;
    for (int i = 0; i < hits; i++) {
        int die = d6(night->dice);
        if (die < lowest)
            lowest = die;
    }
    if (lowest == 1)
        recover_from_out_of_fight(night, target);
    else if (lowest <= guns[gun].impact)
        recover_from_retire(night, target);
    else
        recover_from_knock_down(night, target);
}

// Melee

// Positive when the squaddie wins.
static int roll_melee_margin(Night *night, int squaddie_dice, int werewolf_dice) {
    do {
        squaddie_dice = count_at_most(night->dice, squaddie_dice, 3);
        werewolf_dice = count_at_most(night->dice, werewolf_dice, 3);
    } while (squaddie_dice > 0 && werewolf_dice > 0 && !night->rulings->single_roll_melee);
    return squaddie_dice - werewolf_dice;
}

static int at_least_one(int count) {
    return count < 1 ? 1 : count;
}

void reference_fight_round(Night *night, Werewolf *werewolf, bool squaddie_is_exposed) {
    Squaddie *squaddie = werewolf->opponent;
    int squaddie_dice = squaddie->rep + squaddie->is->extra_melee_dice;
    int werewolf_dice = werewolf->rep + WEREWOLF_MELEE_DICE;
    if (werewolf->impact > KNIFE_IMPACT)
        squaddie_dice--;
    else if (werewolf->impact < KNIFE_IMPACT)
        werewolf_dice--;
    if (squaddie_is_exposed)
        squaddie_dice -= 2;
    squaddie_dice /= squaddie->attackers;

    int margin = roll_melee_margin(night, at_least_one(squaddie_dice), at_least_one(werewolf_dice));
    if (margin >= 3)
        recover_from_out_of_fight(night, werewolf);
    else if (margin == 2)
        recover_from_retire(night, werewolf);
    else if (margin == 1)
        recover_from_knock_down(night, werewolf);
    else if (margin < 0)
        lose_round(night, squaddie, -margin);

    // One who was charged where he lay is still stunned, and a stunned figure holds no melee.
    if (squaddie->condition == STUNNED)
        end_melee(werewolf);
}

static int take_being_charged(Night *night, const Squaddie *squaddie) {
    int passed = take_starred_test(night, squaddie);
    const Squaddie *leader = night->leader;
    if (passed < 2 && leader && leader->condition == READY && leader->room == squaddie->room)
        passed += roll_passes(night, 1, leader->rep);
    return passed;
}

void reference_charge(Night *night, Werewolf *werewolf, Squaddie *target) {
    bool is_exposed = target->condition == STUNNED;
    if (is_on_feet(target) && target->attackers == 0) {
        int passed = take_being_charged(night, target);
        if (passed == 2 && target->condition == READY) {
            reference_fire(night, target, werewolf, false);
            if (werewolf->place != INSIDE || werewolf->stunned)
                return;
        } else if (passed == 0) {
            if (retire(night, target))
                return;
            is_exposed = true;
        }
    }
    werewolf->opponent = target;
    target->attackers++;
    reference_fight_round(night, werewolf, is_exposed);
}
