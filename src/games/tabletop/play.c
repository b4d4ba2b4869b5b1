// Hands the rules the geometry of one instruction set.
#include "games/tabletop/ai/appraisal.h"
#include "games/tabletop/rules/move_queries.h"
#include "games/tabletop/rules/sight_queries.h"
#include "geometry/paths.h"

Kernel PER_ISA(play_tabletop);

void PER_ISA(play_tabletop)(Batch *batch) {
    static const Queries queries = {locate,   relocate, sees,  watched,   exposed,
                                    leg_cost, add_fan,  reach, find_path, appraise};
#ifdef LANES_TELLER
    play_tabletop_rules_teller(batch, &queries);
#else
    play_tabletop_rules_scalar(batch, &queries);
#endif
}
