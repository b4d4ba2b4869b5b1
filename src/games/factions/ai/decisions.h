// What a crew's player decides, whatever the level of the AI that carries it out.
#pragma once

#include "games/decisions.h"

void factions_decisions(Decisions *decisions);
