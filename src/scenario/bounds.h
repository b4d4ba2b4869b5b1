// How large a scenario file may be. docs/limits.md lists these with the games' own limits.
#pragma once

enum {
    MAX_FILE_BYTES = 1 << 20, // and text in all files and changes, with aliases expanded
    MAX_NESTING = 20,
    MAX_NODES = 50000,     // keys and values in all of those
    MAX_ENTRIES = 256,     // in one map or list, and anchors in one file
    MAX_TEXT_BYTES = 4096, // in one key or value
    MAX_EXTENDS = 16,      // files in one scenario
};
