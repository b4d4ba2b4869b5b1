#include "lanes/exact.h"

#include "base/memory.h"
#include "games/night/odds/attack.h"
#include "games/night/rules/clock.h"

#include <stdlib.h>

typedef struct {
    AttackOdds *odds;
    Night start, night;
} Duel;

static void meet(Night *night, Set man, Set wolf) {
    begin(night, ALL_LANES);
    night->ready = night->man = man;
    night->out_of_fight = night->dead = night->turned = night->pool = 0;
    night->at_large = night->wolf = wolf;
    night->hours_begun = 1;
    night->after_shot = night->after_melee = SQUAD_GO;
    go_to_posts(night, ALL_LANES, man & able_to_move(night));
    put_wolves(night, wolf, room_of(night, man));
    load_guns(night, man);
    count_hands(night);
}

static void play_attack(void *context) {
    Duel *duel = context;
    Night *night = &duel->night;
    *night = duel->start;
    if (duel->odds->is_melee)
        melee(night, ALL_LANES);
    else
        open_fire(night, ALL_LANES);
}

static void count_attack(void *context, double chance) {
    const Duel *duel = context;
    const Night *night = &duel->night;
    duel->odds->man_results[night->dead                             ? MAN_IS_DEAD
                            : night->out_of_fight                   ? MAN_IS_OUT
                            : night->stunned                        ? MAN_IS_STUNNED
                            : night->retired                        ? MAN_RETIRED
                            : with_an_empty_gun(night) & night->man ? MAN_EMPTIED
                                                                    : MAN_UNHARMED] += chance;
    duel->odds->wolf_results[night->removed          ? WOLF_REMOVED
                             : night->pool           ? WOLF_IN_POOL
                             : night->wolves_stunned ? WOLF_STUNNED
                                                     : WOLF_UNHARMED] += chance;
}

OddsStatus work_out_attack(const NightModel *model, int cell_count, AttackOdds *odds) {
    Duel duel = {odds};
    Night *night = &duel.start;
    int64_t *cells = allocated(calloc((size_t)cell_count, sizeof *cells)); // which nobody reads
    RELEASE_AT_END(free, cells);
    night->trials.cells = cells;
    set_up(night, model);
    Set man = SET(1 << odds->man);
    meet(night, man, SET(1 << odds->wolf));
    if (odds->is_melee) {
        take_in_hand(night, man, of_kind(night, BLADE));
        odds->weapon = night->in_hand ? model->names.items[index_of(night->in_hand)] : NULL;
    } else if (with_a_loaded_gun(night) & man) {
        Gun gun = gun_of(night, man, NO_LANES);
        odds->weapon =
            gun.found ? model->names.items[index_of(gun.found)] : model->names.guns[gun.own];
    } else {
        return HAS_NO_GUN;
    }
    Experiment experiment = {&duel, play_attack, count_attack, &duel.night.ready,
                             sizeof(Night) - offsetof(Night, ready)};
    return play_every_roll(&experiment) ? ODDS_FOUND : TOO_MANY_WAYS;
}
