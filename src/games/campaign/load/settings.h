// What a campaign's scenario may say.
#pragma once

#include "games/game.h"

extern const Setting campaign_settings[];

void prepare_campaign(Node *root, Problems *problems);
void validate_campaign(const Node *root, Problems *problems);
