#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

bool fail(DaybreakError *error, DaybreakStatus status, const char *format, ...) {
    if (!error)
        return false;
    char *message;
    size_t size;
    FILE *out = allocated(open_memstream(&message, &size));
    if (error->message)
        fprintf(out, "%s\n", error->message);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(out, format, arguments);
    va_end(arguments);
    fclose(out);
    free(error->message);
    *error = (DaybreakError){status, message};
    return false;
}

void daybreak_error_clear(DaybreakError *error) {
    free(error->message);
    *error = (DaybreakError){0};
}

const char *daybreak_version(void) {
    return DAYBREAK_VERSION;
}
