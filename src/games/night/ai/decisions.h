// What the squad decides, which is its whole plan, and how the pack chooses to hunt.
#pragma once

#include "games/decisions.h"

void night_decisions(Decisions *decisions);
