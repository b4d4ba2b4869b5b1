// The strongest legal band for some points, against one enemy, a roster or a field of equals.
#include "base/error.h"
#include "base/text.h"
#include "engine/digest.h"
#include "scenario/roster.h"
#include "scenario/values.h"
#include "study/index.h"
#include "study/kind.h"
#include "study/points/list_file.h"
#include "study/points/offers.h"
#include "study/roster/league.h"

#include <math.h>
#include <string.h>

enum { USUAL_CANDIDATES = 2000, MAX_CANDIDATES = 200000, USUAL_OFFERS = 4, LEAST_TRIALS = 12 };

typedef struct {
    Study *study;
    Arena *arena;
    const Given *given;
    const DaybreakScenario *scenario;
    Referee referee; // its base also has the enemies' roster
    DaybreakScenario *with_roster;
    Catalogue *catalogue;
    PriceList list;
    Picks picks;
    int side;
    uint64_t points;
    Enemies enemies;
    Texts enemy_names, notes;
    const char *enemy_words;
} Building;

static void release_building(void *building) {
    daybreak_scenario_free(((Building *)building)->with_roster);
}

static bool read_side(Building *building, DaybreakError *error) {
    const Shop *shops = building->catalogue->shops;
    const char *names[] = {shops[0].band.owner->key, shops[1].band.owner->key},
               *typed = given_text(building->given, "side");
    building->side = typed ? find_name(typed, names, 2) : 0;
    if (building->side < 0)
        return fail(error, DAYBREAK_BAD_INPUT, "--side: there is no side '%s'. %s",
                    printable(building->arena, typed, 80),
                    suggest_name(building->arena, typed, names, 2));
    return shops[building->side].size ||
           fail(error, DAYBREAK_BAD_INPUT,
                "No band can be made up for '%s' in this scenario. Choose the other with --side.",
                names[building->side]);
}

static bool read_prices(Building *building, DaybreakError *error) {
    const char *path = given_text(building->given, "prices");
    if (path)
        return read_price_list(building->arena, building->catalogue, path, &building->list,
                               &building->notes, error);
    building->list = army_price_list(building->arena, building->catalogue);
    return building->scenario->game->army_list ||
           fail(error, DAYBREAK_BAD_INPUT,
                "game: %s has no costs of its own. Make a list with 'daybreak price SCENARIO -o "
                "prices.h5', and give --prices prices.h5. A CSV of your own will do too.",
                building->scenario->game->name);
}

static bool read_points(Building *building, DaybreakError *error) {
    building->points = (uint64_t)building->list.budgets[building->side];
    if (!building->points)
        building->points = (uint64_t)building->catalogue->shops[building->side].game_budget;
    if (!read_count("--points", given_text(building->given, "points"), 1, 10000000,
                    &building->points, error))
        return false;
    return building->points ||
           fail(error, DAYBREAK_BAD_INPUT, "Say how much the band may cost, as in --points 100.");
}

// The scenario takes the roster's bands, and any of its weapons, classes and such that it lacks.
static bool take_roster(Building *building, const DaybreakScenario *roster, DaybreakError *error) {
    Arena *arena = building->arena;
    Node *written = node_clone(arena, building->scenario->written);
    FOR_EACH_CHILD (part, roster->written) {
        const Setting *setting = field_of(&building->scenario->game->settings, part->key);
        if (part->kind != NODE_MAP || !setting || setting->type != SETTING_NAMED ||
            same_name(part->key, "sides") || same_name(part->key, "house_rules"))
            continue;
        Node *own = node_take(written, part->key), *brought = node_clone(arena, part);
        if (own && own->kind == NODE_MAP) {
            FOR_EACH_CHILD (entry, brought)
                if (same_name(part->key, "bands"))
                    node_take(own, entry->key);
            for (Node *entry = brought->first, *next; entry; entry = next) {
                next = entry->next;
                if (!node_entry(own, entry->key))
                    node_append(own, entry);
            }
        }
        node_append(written, own && own->kind == NODE_MAP ? own : brought);
    }
    building->with_roster = scenario_of_tree(building->scenario->name, written, error);
    building->referee.base = building->with_roster;
    return building->with_roster;
}

static bool read_roster(Building *building, const char *name, DaybreakError *error) {
    Arena *arena = building->arena;
    if (!band_settings(&building->scenario->game->settings))
        return fail(error, DAYBREAK_BAD_INPUT,
                    "game: %s has no rosters. Leave out --against, or give --against field.",
                    building->scenario->game->name);
    DaybreakScenario *roster = daybreak_scenario_load(name, NULL, error);
    RELEASE_AT_END(release_variant, roster);
    if (!roster)
        return false;
    if (strcmp(roster->game->bands[0], building->scenario->game->bands[0]) != 0)
        return fail(error, DAYBREAK_BAD_INPUT,
                    "--against: '%s' is for game: %s, and the scenario plays %s.",
                    printable(arena, name, 4096), roster->game->name,
                    building->scenario->game->name);
    Texts bands = building->enemy_names = league_of(arena, roster).bands;
    if (!bands.count || bands.count > MAX_LEAGUE)
        return fail(error, DAYBREAK_BAD_INPUT,
                    "--against needs a roster of 1 to %d bands, under 'bands:', and '%s' has %d.",
                    MAX_LEAGUE, printable(arena, name, 4096), bands.count);
    if (!take_roster(building, roster, error))
        return false;
    League league = league_of(arena, building->referee.base);
    building->enemies =
        (Enemies){arena_alloc(arena, sizeof(Texts) * (size_t)bands.count), bands.count};
    building->enemy_words = bands.count > 1 ? arena_format(arena, "the %d bands of %s", bands.count,
                                                           printable(arena, name, 200))
                                            : bands.at[0];
    for (int i = 0; i < bands.count; i++) {
        Texts *changes = &building->enemies.changes[i];
        int band = find_name(bands.at[i], league.bands.at, league.bands.count);
        add_text(arena, changes, league.seatings[!building->side][band]);
        DaybreakScenario *met = daybreak_scenario_set(league.scenario, changes->at, error);
        RELEASE_AT_END(release_variant, met);
        if (!met)
            return false;
        Texts faults = lines_of(arena, band_faults(arena, met, !building->side, bands.at[i]));
        for (int line = 0; line < faults.count; line++)
            add_text(arena, &building->notes, arena_format(arena, "The enemy %s", faults.at[line]));
    }
    return true;
}

static bool read_enemies(Building *building, DaybreakError *error) {
    Arena *arena = building->arena;
    const char *against = given_text(building->given, "against");
    int enemy = !building->side;
    if (against && strcmp(against, "field") != 0)
        return read_roster(building, against, error);
    double handicap = building->list.costs[HANDICAP];
    double points = (double)building->points + (enemy ? handicap : -handicap);
    building->enemies = against
                            ? draw_field(arena, &building->list, enemy, points, &building->picks)
                            : (Enemies){arena_alloc(arena, sizeof(Texts)), 1};
    add_text(arena, &building->enemy_names,
             against ? "field" : building->catalogue->shops[enemy].band.owner->key);
    building->enemy_words = building->enemies.is_field
                                ? "the field of equal points"
                                : building->catalogue->shops[enemy].band.owner->key;
    return building->enemies.count ||
           fail(error, DAYBREAK_BAD_INPUT,
                "--against field: the list has no ordinary bands of %g points for the enemy. Give "
                "--points nearer to what it was made for.",
                points);
}

static void add_winner(const Building *building, const Lineup *lineup, Texts changes) {
    Arena *arena = building->arena;
    add_lineup_changes(arena, &changes, &building->list, lineup, building->side);
    DaybreakScenario *built = try_changes(building->scenario, changes.at);
    RELEASE_AT_END(release_variant, built);
    if (built)
        add_facts(building->study, "{ss ss}", "winner", scenario_as_written(arena, built),
                  "winner_note",
                  arena_format(arena, "with a band of %g points for %s, built against %s",
                               bill_for(&building->list, lineup).cost,
                               building->catalogue->shops[building->side].band.owner->key,
                               building->enemy_words));
}

static void add_findings(const Building *building, const BandSearch *search, const Offers *offers,
                         uint64_t search_trials) {
    Study *study = building->study;
    Arena *arena = building->arena;
    describe_bouts(study, "build", &building->referee, search->trials);
    describe_setup(study, building->scenario, "");
    add_facts(study, "{sI si sI ss ss ss ss}", "points", (json_int_t)building->points, "candidates",
              search->find_count, "search_trials", (json_int_t)search_trials, "against",
              building->enemy_words, "limits", limits_words(arena, &building->list, building->side),
              "notes", join_texts(arena, building->notes, "\n"), "description", "");
    store_offers(study, &building->list, offers);
    Axis own = {"measure", 1, CHOICES("score")},
         axes[] = {{"band", offers->count, .first = 1},
                   {"enemy", building->enemy_names.count, building->enemy_names.at}};
    set_interval(add_intervals(study, "/unchanged", "mean", "The side's own band's score", &own, 1),
                 0, offers->scores[offers->count]);
    add_tallies(study, "/enemies", axes, 2, offers->tallies);
}

static bool refuse_points(const Building *building, DaybreakError *error) {
    Purchase figure;
    bool is_leader;
    const Shop *shop = &building->catalogue->shops[building->side];
    double least = cheapest_figure(&building->list, shop, &figure, &is_leader);
    if (isinf(least))
        return fail(error, DAYBREAK_BAD_INPUT, "The list has no figure that '%s' can field.",
                    shop->band.owner->key);
    return fail(
        error, DAYBREAK_BAD_INPUT,
        "No legal band was found for %g points. The cheapest figure costs %g, and the limits "
        "are: %s. Raise --points.",
        (double)building->points, least,
        limits_words(building->arena, &building->list, building->side));
}

static bool play(Runner *runner, StudyInput input, Study *study, DaybreakError *error) {
    Arena *arena = &study->arena;
    const DaybreakScenario *scenario = input.scenarios[0];
    Building building = {study,
                         arena,
                         input.given,
                         scenario,
                         {runner, scenario, .error = error},
                         .catalogue = read_catalogue(arena, scenario, 0, 0),
                         .picks = picks_from(runner->options.players.seed)};
    RELEASE_AT_END(release_building, &building);
    Referee *referee = &building.referee;
    keep_drawable_sides(arena, building.catalogue, scenario);
    uint64_t candidates = USUAL_CANDIDATES, wanted = USUAL_OFFERS;
    uint64_t trials = bout_trials(
        referee, (uint64_t)fmax(LEAST_TRIALS, (double)scenario->game->usual_trials / 2500));
    if (!trials ||
        !read_count("--candidates", given_text(input.given, "candidates"), 1, MAX_CANDIDATES,
                    &candidates, error) ||
        !read_count("--top", given_text(input.given, "top"), 1, MAX_OFFERS, &wanted, error) ||
        !read_side(&building, error) || !read_prices(&building, error) ||
        !read_points(&building, error) || !read_enemies(&building, error))
        return false;
    Texts limit = {0};
    add_limit_change(arena, &limit, &building.list, scenario, (double)building.points);
    referee->trials_planned = search_effort((int)candidates, trials, (int)wanted + 1);
    Market market = market_of(&building.list, building.side, &building.picks);
    BandSearch search = {
        arena,           referee, &market, (double)building.points, building.enemies,
        (int)candidates, trials};
    Offers offers;
    if (!record_input(referee, mix(hash_of_list(&building.list),
                                   hash_text(scenario_as_written(arena, referee->base)))) ||
        !search_bands(&search))
        return false;
    uint64_t search_trials = runner->trials_done - 1;
    if (!make_offers(&search, (int)wanted, search.find_count > 0, &offers))
        return false;
    if (!offers.count)
        return refuse_points(&building, error);
    add_findings(&building, &search, &offers, search_trials);
    add_winner(&building, &offers.lineups[0], limit);
    return true;
}

static const Option options[] = {
    {"side", OPTION_VALUE, "whose band to build (default: the first side's)", "SIDE"},
    {"points", OPTION_VALUE, "the most that it may cost (default: the game's limit, or the list's)",
     "N"},
    {"prices", OPTION_VALUE, "a result of price, or a CSV list. Factions has its ratings", "FILE"},
    {"against", OPTION_VALUE,
     "a roster, or 'field' for random bands of equal points (default: the other side)", "ROSTER"},
    {"candidates", OPTION_VALUE, "how many bands to try (default 2000)", "N"},
    {"top", OPTION_VALUE, "how many to offer that really differ (default 4)", "N"},
    {0}};

const StudyKind build_study = {
    {"build", 49, "Find the strongest legal band for some points", "SCENARIO", 1,
     "daybreak build factions --side blue --points 250 --write crew.yaml\n"
     "daybreak build factions --side red --against factions/gangs\n"
     "daybreak build firefight --side army --points 100 --prices prices.h5 --against field",
     options, .quicker = "--candidates", .best = "write the scenario with the best band in it"},
    play,
    .sets_own_effort = true};
