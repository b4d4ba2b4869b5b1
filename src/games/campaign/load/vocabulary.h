// The moments and facts of a campaign: those of its fights, and its own tests.
#pragma once

#include "effects/vocabulary.h"

extern const Setting campaign_moments[];
extern const Vocabulary campaign_vocabulary;
