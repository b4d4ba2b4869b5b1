#include "engine/threads.h"
#include "unit.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static void put(const char *root, const char *name, const char *text) {
    char path[256];
    snprintf(path, sizeof path, "%s/%s", root, name);
    for (char *slash = path + strlen(root); (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        mkdir(path, 0700);
    }
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fputs(text, file);
    fclose(file);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static void the_tightest_quota_counts(void **state) {
    (void)state;
    char root[] = "cgroups-XXXXXX";
    assert_non_null(mkdtemp(root));
    assert_int_equal(cpu_quota(root), MAX_THREADS);
    put(root, "proc/self/cgroup", "0::/job/step\n");
    put(root, "sys/fs/cgroup/job/step/cpu.max", "max 100000\n");
    assert_int_equal(cpu_quota(root), MAX_THREADS);
    put(root, "sys/fs/cgroup/job/cpu.max", "350000 100000\n");
    assert_int_equal(cpu_quota(root), 4);

    // Version 1, in a container that sees its own group as the root.
    put(root, "proc/self/cgroup", "5:cpuset:/job\n4:cpu,cpuacct:/docker/1f\n");
    put(root, "sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000\n");
    put(root, "sys/fs/cgroup/cpu/cpu.cfs_quota_us", "-1\n");
    assert_int_equal(cpu_quota(root), MAX_THREADS);
    put(root, "sys/fs/cgroup/cpu/cpu.cfs_quota_us", "200000\n");
    assert_int_equal(cpu_quota(root), 2);
    nftw(root, remove_entry, 8, FTW_DEPTH);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_tightest_quota_counts)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
