#include "cli/beside.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *path_beside_program(const char *name) {
    static char path[PATH_MAX + NAME_MAX];
    char *slash = realpath("/proc/self/exe", path) ? strrchr(path, '/') : NULL;
    snprintf(slash ? slash + 1 : path, NAME_MAX, "%s", name);
    return path;
}
