#include "base/error.h"

#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

// The one message that needs no memory of its own.
static char no_memory[] = "Out of memory.";

void report_out_of_memory(DaybreakError *error) {
    if (!error)
        return;
    daybreak_error_clear(error);
    *error = (DaybreakError){DAYBREAK_FAILED, no_memory};
}

bool fail(DaybreakError *error, DaybreakStatus status, const char *format, ...) {
    if (!error || error->message == no_memory)
        return false;
    char *line, *message;
    va_list arguments;
    va_start(arguments, format);
    if (vasprintf(&line, format, arguments) < 0)
        line = NULL;
    va_end(arguments);
    if (line && asprintf(&message, "%s%s%s", error->message ? error->message : "",
                         error->message ? "\n" : "", line) >= 0) {
        daybreak_error_clear(error);
        *error = (DaybreakError){status, make_lines_printable(message)};
    } else {
        report_out_of_memory(error);
    }
    free(line);
    return false;
}

void daybreak_error_clear(DaybreakError *error) {
    if (error->message != no_memory)
        free(error->message);
    *error = (DaybreakError){0};
}

const char *daybreak_version(void) {
    return DAYBREAK_VERSION;
}
