// The whole program, run within the fuzzer so that libFuzzer sees what it covers.
#pragma once

// Returns the exit status. Requires that all it prints is plain text, that --json gives JSON, and
// that a failure says why in the program's own words. `words` is NULL-terminated.
int run_program(const char *const *words);
#define DAYBREAK(...) run_program((const char *[]){__VA_ARGS__, NULL})
