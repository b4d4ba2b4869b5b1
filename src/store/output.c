#include "store/output.h"

#include "base/error.h"
#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool cannot_write(Output *output, DaybreakError *error) {
    int cause = errno;
    return fail(error, DAYBREAK_FAILED, "Cannot write '%s': %s. %s",
                printable(&output->arena, output->path, 1000), strerror(cause),
                cause == ENOENT ? "Make its folder first." : "Choose another place with -o.");
}

static bool create_temporary(Output *output, DaybreakError *error) {
    const char *slash = strrchr(output->path, '/');
    int folder = slash ? (int)(slash + 1 - output->path) : 0;
    for (int attempt = 0;; attempt++) {
        const char *name = arena_format(&output->arena, "%.*s.daybreak-%d-%d.tmp", folder,
                                        output->path, (int)getpid(), attempt);
        int file = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (file >= 0) {
            close(file);
            output->temporary = name;
            return true;
        }
        if (errno != EEXIST)
            return cannot_write(output, error);
    }
}

bool output_begin(Output *output, const char *path, bool replace, DaybreakError *error) {
    *output = (Output){.replace = replace};
    output->path = arena_copy(&output->arena, path);
    const char *shown = printable(&output->arena, path, 1000);
    struct stat status;
    if (stat(path, &status)) {
        if (errno != ENOENT || !*path)
            return cannot_write(output, error);
    } else if (!S_ISREG(status.st_mode)) {
        return fail(error, DAYBREAK_BAD_INPUT, "'%s' is not an ordinary file. Give a file's name.",
                    shown);
    } else if (!replace) {
        return fail(error, DAYBREAK_BAD_INPUT,
                    "'%s' already exists. Choose another name, or replace it with --force.", shown);
    }
    return create_temporary(output, error);
}

bool output_begin_fresh(Output *output, const char *name, const char *extension,
                        DaybreakError *error) {
    *output = (Output){.extension = extension};
    const char *slash = strrchr(name, '/'), *base = slash ? slash + 1 : name,
               *dot = strrchr(base, '.');
    output->stem = arena_format(&output->arena, "results/%.*s",
                                dot && dot > base ? (int)(dot - base) : 200, base);
    output->path = arena_format(&output->arena, "%s.%s", output->stem, extension);
    if (mkdir("results", 0777) && errno != EEXIST)
        return cannot_write(output, error);
    return create_temporary(output, error);
}

// A hard link fails if the name is taken, even on network file systems. Some have no hard links.
static int rename_unless_taken(const char *from, const char *to) {
    if (!link(from, to))
        return unlink(from);
    if (errno == EEXIST || !access(to, F_OK)) {
        errno = EEXIST;
        return -1;
    }
    return rename(from, to);
}

bool output_commit(Output *output, DaybreakError *error) {
    int file = open(output->temporary, O_WRONLY | O_CLOEXEC);
    bool flushed = file >= 0 && !fsync(file);
    if ((file >= 0 && close(file)) || !flushed)
        return cannot_write(output, error);
    const char *temporary = output->temporary;
    output->temporary = NULL;
    for (int number = 2; (output->replace ? rename : rename_unless_taken)(temporary, output->path);
         number++) {
        if (errno != EEXIST || !output->stem) {
            cannot_write(output, error);
            return fail(error, DAYBREAK_FAILED, "It is kept as '%s'.",
                        printable(&output->arena, temporary, 1000));
        }
        output->path =
            arena_format(&output->arena, "%s-%d.%s", output->stem, number, output->extension);
    }
    return true;
}

void output_end(Output *output) {
    if (output->temporary)
        unlink(output->temporary);
    arena_free(&output->arena);
    *output = (Output){0};
}
