// The tables that `odds` prints, from the JSON that it would print instead.
#pragma once

#include <jansson.h>
#include <stdio.h>

void print_test(FILE *out, const json_t *test);
void print_attack(FILE *out, const json_t *attack);
// Each weapon's attacks follow one another, against Endurances from 1.
void print_attacks(FILE *out, const json_t *attacks, int endurances);
