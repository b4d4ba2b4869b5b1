// Factions' rules and players. They are slow to compile, so all their tests share one program.
#include "attacks_tests.h"
#include "effects_tests.h"
#include "odds_tests.h"
#include "players_tests.h"
#include "turns_tests.h"

int main(void) {
    return run_attacks_tests() + run_effects_tests() + run_odds_tests() + run_turns_tests() +
           run_players_tests();
}
