// Actions, Confusion, chems, Ploys and the Turn sequence, with scripted dice; and that no level of
// the AI makes an illegal move.
#include "bench.h"

#include <math.h>

#define BESIDE_HERO OF_MATE "x=10", OF_MATE "y=13"
#define BESIDE_FOE OF_ALLY "x=16", OF_ALLY "y=13"
#define MISS 10
#define PRIZED_FOE "missions.skirmish.score.grunt=7"

static Attack as_the_ai_would(void) {
    Attack attack = on_foe();
    boost_attack(game, &attack);
    return attack;
}

TEST(cover_takes_the_die_for_a_clear_shot) {
    set_up("table.pieces.wall={kind: small, x: 14, y: 8, width: 1, depth: 4}");
    assert_int_equal(dice_in(on_foe()), 3);
    assert_int_equal(dice_in(attack_on(game, FOE, 0, HERO)), 4); // it is right behind the wall
    set_up("table.pieces.shed={kind: large, x: 12, y: 8, width: 2, depth: 4}");
    assert_false(is_in(seen_by(game, HERO), FOE));
}

TEST(supporting_fire) {
    set_up(BESIDE_HERO, OF_MATE "perception=1", OF_HERO "perception=7");
    with_dice(make_attack(as_the_ai_would()), MISS, MISS, MISS, MISS, MISS);
    assert_fatigue(MATE, 1);
    set_up(BESIDE_HERO, OF_MATE "perception=1", OF_HERO "perception=7", OF_HERO "charisma=1");
    assert_false(as_the_ai_would().supporters);
    set_up(BESIDE_HERO, OF_MATE "weapons=frag_grenades");
    assert_false(can_support(game, MATE, FOE));
    set_up(OF_MATE "weapons=10mm_pistol");
    assert_false(can_support(game, MATE, FOE));
    set_up(BESIDE_HERO, OF_MATE "perception=7"); // its own shot is better
    assert_false(as_the_ai_would().supporters);
}

TEST(a_crew_mate_in_the_way_takes_the_shot) {
    set_up(OF_ALLY "x=14", OF_ALLY "y=10", OF_ALLY "endurance=9");
    attack_with(MISS, 4, MISS);
    assert_wounds(FOE, 0, 0);
    assert_wounds(ALLY, 1, 0);
}

TEST(a_brawl_and_backing_off) {
    set_up(BESIDE_HERO);
    charge(MATE, FOE);
    charge(HERO, FOE);
    attack_with(MISS, MISS, MISS, MISS); // 2S, moved into contact, and a friend
    assert_wounds(HERO, 0, 0);
    start_turn(FOE);
    Plan plan = plan_for(game, FOE);
    assert_true(plan.action == BRAWL || plan.action == BACK_OFF);
    plan.action = BACK_OFF;
    assert_true(draw_details(game, FOE, 0, &plan));
    Point before = place_of(game, FOE);
    act(game, &(Declaration){plan.action, plan.attack, plan.path});
    assert_int_equal(game->engaged, 0);
    assert_true(is_within(before, place_of(game, FOE), 2 * INCH));
}

TEST(firing_into_a_melee_is_a_ruling) {
    set_up(BESIDE_HERO);
    charge(MATE, FOE);
    assert_true(is_in(targets_for(game, HERO, weapon_of(game, HERO, 0)), FOE));
    set_up(BESIDE_HERO, "rulings.fire_into_melee=false");
    charge(MATE, FOE);
    assert_false(is_in(targets_for(game, HERO, weapon_of(game, HERO, 0)), FOE));
}

TEST(patch_up) {
    set_up("mission=skirmish");
    game->wounds[HERO] = (Wounds){3, 1};
    act(game, &(Declaration){PATCH_UP});
    assert_wounds(HERO, 1, 1);
    assert_fatigue(HERO, 1);
}

#define TOKEN "table.tokens.crate={kind: search, x: 11, y: 10}"
#define assert_found(chem, first, second, ...)                                                     \
    do {                                                                                           \
        set_up(__VA_ARGS__);                                                                       \
        with_dice(act(game, &(Declaration){RUMMAGE}), first, second);                              \
        assert_true(was_told("finds " chem));                                                      \
        assert_false(game->unsearched);                                                            \
    } while (0)

TEST(rummaging) {
    assert_found("3 Caps and 1 Part", 1, 3, TOKEN);
    assert_found("rad_x", 2, 3, TOKEN);
    assert_found("steady", 7, 7, TOKEN);
    assert_found("stimpak", 7, 7, TOKEN, RED "chems.steady=3");
    assert_found("jet", 9, 9, TOKEN);
    assert_int_equal(game->radiation_tokens.count, 0);
    const char *rare = "chems.fury={effect: bonus_dice, amount: 4, cost: 12, rare: true}";
    assert_found("jet", 9, 8, TOKEN, rare);
    assert_found("fury", 8, 10, TOKEN, rare);
    assert_int_equal(as_victim(game, HERO).endurance, 3);
}

#define FRAIL_FOE OF_FOE "health=1", BESIDE_FOE
#define KILL MISS, 4, 4, 4

TEST(confusion) {
    set_up(FRAIL_FOE, OF_FOE "endurance=3");
    attack_with(KILL, 5, 4);
    assert_fatigue(ALLY, 0);
    set_up(FRAIL_FOE, OF_FOE "endurance=3");
    attack_with(KILL, 5, 5);
    assert_fatigue(ALLY, 1);
    set_up(FRAIL_FOE, OF_FOE "endurance=3");
    take_fatigue(game, ALLY, EXHAUSTED);
    attack_with(KILL, 5, 5);
    assert_int_equal(game->fled, bit(ALLY));
    assert_int_equal(game->players[0].score, 3);
    set_up(FRAIL_FOE, OF_FOE "endurance=3", OF_ALLY "y=15"); // too far to test
    attack_with(KILL);
}

TEST(a_leader_passes_and_lends_its_wits) {
    set_up(FRAIL_FOE, OF_FOE "endurance=3",
           BLUE "models.boss={class: boss, x: 19, y: 12, intelligence: 7}");
    attack_with(KILL, 8, 7);
    assert_fatigue(ALLY, 0);
}

TEST(rad_x) {
    set_up(RED "chems.rad_x=1", "table.tokens={a: {kind: radiation, x: 9, y: 9},"
                                "b: {kind: radiation, x: 10, y: 13}}");
    assert_int_equal(as_victim(game, HERO).endurance, 2);
    dose_for_defence(game, HERO);
    start_turn(FOE);
    with_dice(make_attack(attack_on(game, FOE, 0, HERO)), MISS, 4, 4, 4);
    assert_wounds(HERO, 1, 0);
    begin_round(game);
    assert_int_equal(as_victim(game, HERO).endurance, 2);
}

TEST(psycho) {
    set_up(RED "chems.psycho=2", OF_FOE "health=1");
    with_dice(make_attack(as_the_ai_would()), MISS, MISS, MISS, MISS, MISS, MISS);
    assert_int_equal(game->players[0].doses[1], 1);
}

TEST(steady) {
    set_up(RED "chems.steady=1", OF_FOE "health=1", PRIZED_FOE);
    with_dice(make_attack(as_the_ai_would()), MISS, 5, 6, 6);
    assert_wounds(FOE, 1, 0);
    set_up(RED "chems.steady=1", OF_FOE "health=1", PRIZED_FOE, OF_HERO "weapons=44_pistol");
    assert_false(as_the_ai_would().chems);
}

TEST(nuka_cola) {
    set_up(RED "chems.nuka_cola=1", OF_MATE "x=10", OF_MATE "y=18", OF_MATE "perception=1",
           OF_HERO "perception=6", OF_FOE "health=1", PRIZED_FOE);
    assert_false(controlled_by(game, HERO, 0));
    with_dice(make_attack(as_the_ai_would()), MISS, MISS, MISS, MISS, MISS);
    assert_true(was_told("takes nuka_cola"));
    assert_fatigue(MATE, 1);
}

TEST(stimpak) {
    set_up(RED "chems.stimpak=1", OF_HERO "health=1");
    game->wounds[HERO].harm = 3;
    dose_for_defence(game, HERO);
    assert_fatigue(HERO, 0);
    start_turn(FOE);
    with_dice(make_attack(attack_on(game, FOE, 0, HERO)), MISS, 4, MISS, MISS, MISS);
    assert_wounds(HERO, 2, 0);
}

// The hero has a fine shot, and nothing to gain by moving.
#define SURE_SHOT OF_HERO "perception=8", OF_FOE "health=1", PRIZED_FOE

static void exhaust_red(void) {
    take_fatigue(game, HERO, EXHAUSTED);
    take_fatigue(game, MATE, EXHAUSTED);
}

TEST(jet) {
    set_up(SURE_SHOT, RED "chems.jet=1");
    exhaust_red();
    with_dice(take_turn(game, 0), MISS, MISS, MISS, MISS);
    assert_true(was_told("hero takes jet"));
    assert_fatigue(HERO, 2);
    take_turn(game, 0);
    assert_true(game->players[0].has_passed);
}

TEST(second_wind_once_a_game) {
    set_up(SURE_SHOT, RED "tier=2", RED "ploys=second_wind");
    exhaust_red();
    with_dice(take_turn(game, 0), MISS, MISS, MISS, MISS);
    take_turn(game, 0);
    assert_true(game->players[0].has_passed);
    assert_int_equal(game->players[0].ploy_tokens, 1);
}

TEST(lucky_break_again_and_again) {
    set_up(SURE_SHOT, RED "tier=2", RED "ploys=lucky_break");
    attack_with(MISS, 8, MISS, MISS, /* the Duds */ MISS, MISS, MISS);
    assert_wounds(FOE, 1, 0);
    attack_with(MISS, MISS, MISS, MISS, MISS, /* the Duds */ 8, 8, MISS, MISS, MISS,
                /* Fortune */ 8);
    assert_removed(FOE); // the Luck die that was rolled again brings Pierce
    assert_int_equal(game->players[0].ploy_tokens, 0);
    set_up(SURE_SHOT, RED "tier=2", RED "ploys=lucky_break");
    attack_with(8, 8, 8, MISS, 8); // no need
}

TEST(teamwork_is_another_model) {
    set_up(SURE_SHOT, BESIDE_HERO, OF_MATE "perception=8", OF_FOE "perception=8", RED "tier=2",
           RED "ploys=teamwork", OF_HERO "health=1", "weapons.hunting_rifle.aim=0");
    take_fatigue(game, HERO, 1);
    take_fatigue(game, MATE, 1);
    with_dice(take_turn(game, 0), MISS, MISS, MISS, MISS, MISS, MISS, MISS, MISS);
    assert_fatigue(HERO, 2);
    assert_fatigue(MATE, 2);
    assert_false(may_enact(game, 0, TEAMWORK));
}

TEST(the_first_to_pass_gains_the_initiative) {
    set_up("mission=skirmish");
    pass(game, 1);
    pass(game, 0);
    assert_int_equal(game->initiative, 1);
}

TEST(retreat_ends_the_game_and_points_decide) {
    set_up(RED "ai=expert");
    game->players[0].score = 2;
    pass(game, 1);
    game->turns = 1;
    assert_false(may_retreat(game, 0));
    game->turns = 2;
    pass(game, 0);
    assert_true(is_last_round(game));
    assert_int_equal(outcome_of(game), FIRST_SIDE_WINS);
    set_up(RED "ai=expert", "rulings.retreat_from=second_round", "rulings.level_points=defender");
    assert_int_equal(outcome_of(game), SECOND_SIDE_WINS);
    game->players[0].score = 2;
    game->turns = 9;
    pass(game, 1);
    assert_false(may_retreat(game, 0));
}

// This walks the path in small steps, and shares nothing with the rules' own geometry.
static void assert_legal_move(int model, const Plan *plan) {
    const Path *path = &plan->path;
    double length = 0, base = game->rules->table.base;
    Point start = place_of(game, model), end = path->at[path->count - 1];
    assert_true(same_point(path->at[0], start));
    assert_int_equal(plan->action == BACK_OFF, is_in(game->engaged, model));
    for (const Point *to = path->at + 1, *from = path->at; to < path->at + path->count;
         from = to++) {
        length += hypot(to->x - from->x, to->y - from->y);
        for (int step = 0; step <= 50; step++) {
            double x = from->x + (to->x - from->x) * step / 50.0;
            double y = from->y + (to->y - from->y) * step / 50.0;
            assert_true(x >= base / 2 && x <= game->rules->table.width - base / 2);
            assert_true(y >= base / 2 && y <= game->rules->table.depth - base / 2);
            for (int i = 0; i < game->large.count; i++) {
                Box box = box_at(&game->large, i);
                assert_true(hypot(x - fmin(fmax(x, box.left), box.right),
                                  y - fmin(fmax(y, box.top), box.bottom)) >= base / 2);
            }
            FOR_EACH_BIT (enemy, enemies_of(game, model) & ~game->engaged) {
                Point at = place_of(game, enemy);
                if (!is_within(end, at, (int)base) && !is_within(start, at, (int)base + INCH))
                    assert_true(hypot(x - at.x, y - at.y) > base + INCH);
            }
        }
    }
    int allowed = plan->action == BACK_OFF ? 2 : fatigue_left(game, model) == 2 ? 12 : 8;
    assert_true(length <= allowed * INCH);
}

static void assert_legal(int model, const Plan *plan) {
    assert_true(is_in(game->on_table, model) && fatigue_left(game, model));
    if (plan->action == GET_MOVING || plan->action == BACK_OFF)
        assert_legal_move(model, plan);
    if (plan->action == OPEN_FIRE || plan->action == BRAWL) {
        const Weapon *weapon = weapon_of(game, model, plan->attack.weapon);
        assert_int_equal(plan->action, attack_action(weapon));
        assert_int_equal(plan->action == BRAWL, is_in(game->engaged, model));
        assert_true(weapon->area || (plan->attack.targets & targets_for(game, model, weapon)));
        assert_true(fatigue_left(game, model) > is_in(plan->attack.facts, AIMED));
    }
}

static void assert_table_is_sound(void) {
    FOR_EACH_BIT (model, game->on_table) {
        Sight fresh = look(game, place_of(game, model), &game->models.points);
        Bits others = game->on_table & ~bit(model);
        assert_int_equal(fresh.seen & others, seen_by(game, model) & others);
        assert_int_equal(fresh.obscured & others, game->models.views[model].obscured & others);
        assert_false(others &
                     models_within(game, place_of(game, model), game->rules->table.base - 1));
    }
}

TEST(every_level_plays_by_the_rules) {
    static const char *const pairs[][4] = {
        {RED "ai=random", RED "crew=pack", BLUE "ai=random", BLUE "crew=institute"},
        {RED "ai=greedy", RED "crew=pack", BLUE "ai=random", BLUE "crew=disciples"},
        {RED "ai=expert", RED "crew=institute", BLUE "ai=greedy", BLUE "crew=pack"}};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        open_scenario("extends: factions",
                      CHOICES(pairs[i][0], pairs[i][1], pairs[i][2], pairs[i][3]));
        for (int luck = 0; luck < 1 + 20 / SLOWDOWN; luck++) {
            deal((uint16_t)luck);
            FOR_EACH_BIT (model, game->on_table)
                assert_true(is_within(place_of(game, model),
                                      game->players[side_of(game, model)].corner, 15 * INCH - 2));
            assert_int_equal(game->search_tokens.count, 5);
            for (int turn = 1; turn <= 120 && !is_over(game); turn++) {
                game->turn = (Turn){NOBODY};
                Plan plan = choose_plan(game, turn % 2, crew_of(game, turn % 2));
                if (plan.action != NO_ACTION) {
                    assert_legal(game->turn.model = plan.attack.model, &plan);
                    act(game, &(Declaration){plan.action, plan.attack, plan.path});
                    assert_table_is_sound();
                }
                if (turn % 40 == 0)
                    begin_round(game);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cover_takes_the_die_for_a_clear_shot),
        cmocka_unit_test(supporting_fire),
        cmocka_unit_test(a_crew_mate_in_the_way_takes_the_shot),
        cmocka_unit_test(a_brawl_and_backing_off),
        cmocka_unit_test(firing_into_a_melee_is_a_ruling),
        cmocka_unit_test(patch_up),
        cmocka_unit_test(rummaging),
        cmocka_unit_test(confusion),
        cmocka_unit_test(a_leader_passes_and_lends_its_wits),
        cmocka_unit_test(rad_x),
        cmocka_unit_test(psycho),
        cmocka_unit_test(steady),
        cmocka_unit_test(nuka_cola),
        cmocka_unit_test(stimpak),
        cmocka_unit_test(jet),
        cmocka_unit_test(second_wind_once_a_game),
        cmocka_unit_test(lucky_break_again_and_again),
        cmocka_unit_test(teamwork_is_another_model),
        cmocka_unit_test(the_first_to_pass_gains_the_initiative),
        cmocka_unit_test(retreat_ends_the_game_and_points_decide),
        cmocka_unit_test(every_level_plays_by_the_rules),
    };
    return cmocka_run_group_tests(tests, NULL, clear_bench);
}
