// The plain simulators as a program, which `daybreak bench` runs.
#include "reference.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static int find_case(const char *name) {
    for (int i = 0; i < reference_case_count(); i++)
        if (!strcmp(reference_case_name(i), name))
            return i;
    return -1;
}

static double cpu_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

static double time_case(int index, uint64_t trials) {
    ReferenceResult result;
    reference_play(index, trials / 4 + 1, 2, &result); // a new process starts with cold caches
    double began = cpu_seconds();
    reference_play(index, trials, 1, &result);
    return cpu_seconds() - began;
}

int main(int argc, char **argv) {
    if (argc != 2 && argc != 3) {
        puts("Usage: daybreak-reference CASE [TRIALS]\n\n"
             "Prints the case as a scenario, or the CPU seconds that plain C takes to play it so "
             "often.\nIt is a helper of 'daybreak bench'. The cases are:");
        for (int i = 0; i < reference_case_count(); i++)
            printf("  %s\n", reference_case_name(i));
        return 2;
    }
    int index = find_case(argv[1]);
    if (index < 0)
        return 2;
    if (argc == 2)
        fputs(reference_case_scenario(index), stdout);
    else
        printf("%.9f\n", time_case(index, strtoull(argv[2], NULL, 10)));
    return 0;
}
