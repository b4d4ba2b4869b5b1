// What the band decides in its fights and between them, and what the enemy decides in its fights.
#pragma once

#include "games/decisions.h"

void campaign_decisions(Decisions *decisions);
