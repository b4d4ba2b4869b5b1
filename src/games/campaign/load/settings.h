// What a campaign's scenario may say.
#pragma once

#include "games/game.h"

extern const Setting campaign_settings[];

void prepare_campaign(Node *root, Problems *problems);
void validate_campaign(const Node *root, Problems *problems);
// Whether a checked member's attributes include `random`.
bool rolls_attribute(const Node *member);
