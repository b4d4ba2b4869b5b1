// `game: campaign`.
#include "games/campaign/ai/decisions.h"
#include "games/campaign/load/build.h"
#include "games/campaign/load/counts.h"
#include "games/campaign/load/events.h"
#include "games/campaign/load/settings.h"
#include "games/campaign/load/vocabulary.h"

DECLARE_PER_ISA(Kernel, play_campaign);
DECLARE_PER_ISA(Kernel, play_campaign_with_any_effects);

static Kernel *kernel(const void *model, Isa isa) {
    static Kernel *const quick[ISA_COUNT] = BY_ISA(play_campaign);
    static Kernel *const general[ISA_COUNT] = BY_ISA(play_campaign_with_any_effects);
    return (((const CampaignModel *)model)->rules.is_quick ? quick : general)[isa];
}

const Game campaign_game = {
    .name = "campaign",
    .about = "A whole Chain Reaction campaign: one band, encounter after encounter",
    .revision = 2,
    .usual_trials = 1000000,
    .batch_trials = 2048,
    .settings = {.type = SETTING_GROUP, .fields = campaign_settings},
    .vocabulary = &campaign_vocabulary,
    .bands = {"band.figures", "enemy.figures"},
    .prepare = prepare_campaign,
    .validate = validate_campaign,
    .model_size = sizeof(CampaignModel),
    .build = build_campaign,
    .kernel = kernel,
    .fold = fold_campaign_counts,
    .decisions = campaign_decisions,
    .name_events = name_campaign_events,
};
