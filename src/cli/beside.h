// The helper programs, which are built and installed in the same folder as this one.
#pragma once

// Where the helper of that name should be. The text lasts until the next call.
const char *path_beside_program(const char *name);
