// What a side decides for itself in a fight.
#pragma once

#include "games/decisions.h"

void decide_withdrawal(Decisions *decisions);
void encounter_decisions(Decisions *decisions);
