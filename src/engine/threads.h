// How many threads to use when the user does not say.
#pragma once

enum { MAX_THREADS = 1024 };

// OMP_NUM_THREADS if it is set. Otherwise the CPUs that this process may run on, or its
// container's CPU quota if that is less.
int default_threads(void);
// The tightest quota on this process's control group and those above it, in CPUs rounded up, or
// MAX_THREADS. `root` goes before each path: "" but for tests.
int cpu_quota(const char *root);
