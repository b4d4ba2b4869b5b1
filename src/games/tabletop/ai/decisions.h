// What a side decides for itself on the table.
#pragma once

#include "games/decisions.h"

void tabletop_decisions(Decisions *decisions);
