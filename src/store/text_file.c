#include "store/text_file.h"

#include "base/error.h"
#include "base/text.h"

#include <errno.h>
#include <string.h>

bool write_text_file(Output *output, void (*put)(FILE *out, const void *context),
                     const void *context, DaybreakError *error) {
    FILE *out = fopen(output->temporary, "w");
    if (out) {
        put(out, context);
        bool is_whole = !ferror(out);
        if (!fclose(out) && is_whole)
            return output_commit(output, error);
    }
    const char *cause = strerror(errno);
    return fail(error, DAYBREAK_FAILED, "Cannot write '%s': %s.",
                printable(&output->arena, output->path, 1000), cause);
}
