// Boarding, hotwiring and driving off.
#pragma once

#include "games/night/rules/walking.h"

// Someone who rolls one die can never pass two.
INLINE Set able_to_hotwire(const Night *night) {
    return in_play(night) & able_to_move(night) & ~SET(night->model->attributes.no_mechanics) &
           ~night->cannot_hotwire;
}

RARE void drive_off(Night *night, Mask when) {
    Set leaving = only(when, night->aboard & living_on_board(night));
    TELL(when, SAY("  The Land Rover drives off with %s."), WHO(leaving));
    change_state(night, leaving, &night->escaped);
    end_melees(night, leaving, SET(0));
    tally(&night->trials, when, night->model->cells.escaped, WIDE(this_hour(night)));
}

// Pass 2 starts it. On pass 1 he may try again, and on pass 0 he never may.
INLINE void hotwire(Night *night, Set man) {
    TELL(some(man), "  %s tries to hotwire it.", WHO(man));
    Lanes passed = roll_against_rep(night, NO_ATTACK, AT_HOTWIRE, some(man), squaddie(man), NOBODY);
    Mask starts = at_least(passed, TABLE(items.passes_to_hotwire));
    TELL(some(man), "    %s.", any(starts) ? "It starts" : passed ? "Not yet" : "He never will");
    EVENT(some(man) & starts, HAPPENED, 0, ENGINE_STARTS);
    night->has_tried_hotwiring |= man;
    night->driver |= only(starts, man);
    night->cannot_hotwire |= only(is(passed, 0), man);
    tally(&night->trials, some(man), night->model->cells.hotwiring,
          WIDE(index_of(man) * 3 + choose(starts, 2, passed)));
}

RARE void board(Night *night, Set man) {
    if (night->model->plan.carries_wounded)
        lift_wounded(night, man, the_shed(night));
    TELL(some(man), SAY("  %s boards the Land Rover%s%s."), WHO(man),
         load_of(night, man) ? " with " : "", WHO(load_of(night, man)));
    night->aboard |= man | load_of(night, man);
    night->carriers &= ~man;
}
