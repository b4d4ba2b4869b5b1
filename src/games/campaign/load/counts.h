// What a run of campaigns counts, and the charts that show it.
#pragma once

#include "games/campaign/load/model.h"
#include "games/layout.h"

void declare_campaign_counts(CampaignModel *model, Layout *layout);
void fold_campaign_counts(const void *model, const Layout *layout, int64_t *cells);
