// What a night's scenario may say.
#pragma once

#include "games/game.h"

extern const Setting night_settings[];
