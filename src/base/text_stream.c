#include "base/text_stream.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

// open_memstream would drop what it has no memory for, and set no error.
static ssize_t append(void *context, const char *bytes, size_t size) {
    TextStream *stream = context;
    char *longer = realloc(stream->text, stream->size + size + 1);
    if (!longer)
        return 0;
    *(char *)mempcpy(longer + stream->size, bytes, size) = '\0';
    stream->text = longer;
    stream->size += size;
    return (ssize_t)size;
}

// Enough for ftell.
static int tell_end(void *context, off64_t *position, int whence) {
    (void)whence;
    *position = (off64_t)((const TextStream *)context)->size;
    return 0;
}

FILE *text_stream_open(TextStream *stream) {
    stream->text = allocated(calloc(1, 1));
    return stream->out = allocated(fopencookie(
               stream, "w", (cookie_io_functions_t){.write = append, .seek = tell_end}));
}

char *text_stream_take(TextStream *stream) {
    if (fflush(stream->out) || ferror(stream->out))
        out_of_memory();
    char *text = stream->text;
    stream->text = NULL;
    return text;
}

void text_stream_release(void *context) {
    TextStream *stream = context;
    if (stream->out)
        fclose(stream->out);
    free(stream->text);
}
