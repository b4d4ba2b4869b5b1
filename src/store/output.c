#include "store/output.h"

#include "base/error.h"
#include "base/text.h"
#include "engine/digest.h"
#include "engine/result.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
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

static const char *file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

// Another name in the same folder as `path`.
static const char *beside(Arena *arena, const char *path, const char *name) {
    return arena_format(arena, "%.*s%s", (int)(file_name(path) - path), path, name);
}

// Where the file really goes: at the end of any symbolic links, which stay as they are.
static const char *destination(Output *output) {
    enum { MAX_LINKS = 40 };
    const char *path = output->path;
    char target[PATH_MAX];
    for (int links = 0; links < MAX_LINKS && !output->stem; links++) {
        ssize_t length = readlink(path, target, sizeof target - 1);
        if (length < 0)
            break;
        target[length] = '\0';
        path = beside(&output->arena, *target == '/' ? "" : path, target);
    }
    return path;
}

// How the paths of its temporary files begin.
static const char *temporary_stem(Output *output) {
    const char *path = destination(output);
    return beside(
        &output->arena, path,
        arena_format(&output->arena, ".daybreak-%016" PRIx64 "-", hash_text(file_name(path))));
}

static bool create_temporary(Output *output, DaybreakError *error) {
    const char *stem = temporary_stem(output);
    // A file that replaces another stays private until it takes that one's permissions.
    mode_t mode = output->replace && !access(output->path, F_OK) ? 0600 : 0666;
    for (int attempt = 0;; attempt++) {
        const char *name =
            arena_format(&output->arena, "%s%d-%d.tmp", stem, (int)getpid(), attempt);
        int file = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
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
    const char *base = file_name(name), *dot = strrchr(base, '.');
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

// As far as the file system allows. If the old group cannot be kept, the new one gets no rights.
static void take_permissions(int file, const char *from) {
    struct stat old;
    if (stat(from, &old))
        return;
    bool keeps_group = !fchown(file, old.st_uid, old.st_gid) || !fchown(file, -1, old.st_gid);
    fchmod(file, old.st_mode & (keeps_group ? 0777 : 0707));
}

// A new name outlasts a power cut only once its folder is flushed. Not every file system can.
static void flush_folder(Output *output) {
    int folder = open(beside(&output->arena, destination(output), "."), O_RDONLY | O_CLOEXEC);
    if (folder < 0)
        return;
    fsync(folder);
    close(folder);
}

bool output_commit(Output *output, DaybreakError *error) {
    int file = open(output->temporary, O_WRONLY | O_CLOEXEC);
    if (file >= 0 && output->replace)
        take_permissions(file, output->path);
    bool flushed = file >= 0 && !fsync(file);
    if ((file >= 0 && close(file)) || !flushed)
        return cannot_write(output, error);
    const char *temporary = output->temporary;
    output->temporary = NULL;
    for (int number = 2;
         (output->replace ? rename : rename_unless_taken)(temporary, destination(output));
         number++) {
        if (errno != EEXIST || !output->stem) {
            cannot_write(output, error);
            const char *kept =
                arena_format(&output->arena, "%s.kept-%d", output->path, (int)getpid());
            if (rename_unless_taken(temporary, kept))
                kept = temporary;
            return !access(kept, F_OK) && fail(error, DAYBREAK_FAILED, "It is kept as '%s'.",
                                               printable(&output->arena, kept, 1000));
        }
        output->path =
            arena_format(&output->arena, "%s-%d.%s", output->stem, number, output->extension);
    }
    flush_folder(output);
    return true;
}

bool output_copy(Output *output, const char *from, DaybreakError *error) {
    FILE *in = fopen(from, "rb"), *out = in ? fopen(output->temporary, "wb") : NULL;
    char block[1 << 16];
    bool copied = out;
    for (size_t size; copied && (size = fread(block, 1, sizeof block, in));)
        copied = fwrite(block, size, 1, out);
    copied = (copied && !ferror(in) && !fflush(out)) || cannot_write(output, error);
    if (out && fclose(out) && copied)
        copied = cannot_write(output, error);
    if (in)
        fclose(in);
    return copied;
}

bool output_again(Output *output, DaybreakError *error) {
    output->replace = true;
    output->stem = NULL;
    return create_temporary(output, error);
}

void output_tidy(Output *output) {
    const char *stem = temporary_stem(output), *start = file_name(stem);
    DIR *folder = opendir(beside(&output->arena, stem, "."));
    if (!folder)
        return;
    for (const struct dirent *file; (file = readdir(folder));)
        if (!strncmp(file->d_name, start, strlen(start)) &&
            strcmp(file->d_name, file_name(output->temporary)) != 0)
            unlinkat(dirfd(folder), file->d_name, 0);
    closedir(folder);
}

void output_end(Output *output) {
    if (output->temporary)
        unlink(output->temporary);
    arena_free(&output->arena);
    *output = (Output){0};
}

void release_output(void *output) {
    output_end(output);
}
