#include "engine/threads.h"

#include "base/arena.h"

#include <math.h>
#include <omp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The number at the start of a file, or the one after it. 0 if there is none, as with "max".
static double number_in(const char *path, int skip) {
    char line[128] = "", *rest = line;
    FILE *file = fopen(path, "r");
    if (!file)
        return 0;
    if (!fgets(line, sizeof line, file))
        *line = '\0';
    fclose(file);
    double number = strtod(rest, &rest);
    return skip ? strtod(rest, NULL) : number;
}

static double quota_in(Arena *arena, const char *folder, int version) {
    const char *quota =
        arena_format(arena, "%s/%s", folder, version == 2 ? "cpu.max" : "cpu.cfs_quota_us");
    const char *period = version == 2 ? quota : arena_format(arena, "%s/cpu.cfs_period_us", folder);
    double allowed = number_in(quota, 0), every = number_in(period, version == 2);
    return allowed > 0 && every > 0 ? ceil(allowed / every) : MAX_THREADS;
}

int cpu_quota(const char *root) {
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    double cpus = MAX_THREADS;
    FILE *groups = fopen(arena_format(&arena, "%s/proc/self/cgroup", root), "r");
    if (!groups)
        return MAX_THREADS;
    RELEASE_AT_END(release_file, groups);
    for (char line[4096]; fgets(line, sizeof line, groups);) {
        // Each line is "ID:controllers:path", and version 2 names no controllers.
        char *rest = line;
        strsep(&rest, ":");
        const char *controllers = strsep(&rest, ":");
        if (!rest || (*controllers && !strstr(arena_format(&arena, ",%s,", controllers), ",cpu,")))
            continue;
        rest[strcspn(rest, "\n")] = '\0';
        for (char *end = rest + strlen(rest); end; end = strrchr(rest, '/')) {
            *end = '\0';
            const char *folder = arena_format(&arena, "%s/sys/fs/cgroup%s%s", root,
                                              *controllers ? "/cpu" : "", rest);
            cpus = fmin(cpus, quota_in(&arena, folder, *controllers ? 1 : 2));
        }
    }
    return (int)cpus;
}

int default_threads(void) {
    int most = getenv("OMP_NUM_THREADS") ? MAX_THREADS : cpu_quota("");
    return omp_get_max_threads() < most ? omp_get_max_threads() : most;
}
