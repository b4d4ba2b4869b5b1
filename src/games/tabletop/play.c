// Hands the rules the geometry of one instruction set.
#include "games/tabletop/ai/appraisal.h"
#include "games/tabletop/rules/move_queries.h"
#include "games/tabletop/rules/sight_queries.h"
#include "geometry/paths.h"

static const Queries this_isa = {locate,   relocate, sees,  watched,  watched_by_each, exposed,
                                 leg_cost, add_fan,  reach, cheapest, find_path,       appraise};

Kernel PER_ISA(play_tabletop);

void PER_ISA(play_tabletop)(Batch *batch) {
#ifdef LANES_TELLER
    play_tabletop_rules_teller(batch, &this_isa);
#else
    play_tabletop_rules_scalar(batch, &this_isa);
#endif
}
