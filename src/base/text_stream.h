// A text that is written with stdio.
#pragma once

#include <stdio.h>

// Start with {0}, and RELEASE_AT_END with text_stream_release.
typedef struct {
    FILE *out;
    char *text;
    size_t size;
} TextStream;

FILE *text_stream_open(TextStream *stream);
// All that was written, which the caller frees. If a write failed, memory has run out.
char *text_stream_take(TextStream *stream);
void text_stream_release(void *stream);
