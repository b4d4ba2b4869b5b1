// From a campaign's checked settings to the model that its rules play.
#pragma once

#include "games/layout.h"
#include "scenario/node.h"

void build_campaign(const Node *root, void *model, Layout *layout);
