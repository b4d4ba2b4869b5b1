// Hands the rules the geometry of one instruction set.
#include "games/tabletop/ai/appraisal.h"
#include "games/tabletop/rules/queries.h"
#include "geometry/paths.h"

Kernel PER_ISA(play_tabletop);

void PER_ISA(play_tabletop)(Batch *batch) {
    static const Queries queries = {locate, watch, reach, find_path, appraise};
#ifdef LANES_TELLER
    play_tabletop_rules_teller(batch, &queries);
#else
    play_tabletop_rules_scalar(batch, &queries);
#endif
}
