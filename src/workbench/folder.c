#include "workbench/folder.h"

#include "daybreak/editing.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool is_plain_path(const char *path) {
    return *path && *path != '/' && *path != '.' && !strstr(path, "/.");
}

bool is_own_file(const char *path) {
    struct stat status;
    return is_plain_path(path) && daybreak_is_in_folder(".", path) && !stat(path, &status) &&
           S_ISREG(status.st_mode);
}

bool is_own_place(const char *path) {
    OWNED char *copy = formatted("%s", path);
    return is_own_file(path) || (is_plain_path(path) && lstat(path, &(struct stat){0}) &&
                                 errno == ENOENT && daybreak_is_in_folder(".", dirname(copy)));
}

bool make_own_folder(const char *name) {
    if (mkdir(name, 0777) && errno != EEXIST)
        return false;
    bool is_own = daybreak_is_in_folder(".", name);
    errno = EXDEV;
    return is_own;
}

bool has_ending(const char *name, const char *endings) {
    const char *ending = strrchr(name, '.');
    for (size_t length; ending && *endings; endings += length + strspn(endings + length, " ")) {
        length = strcspn(endings, " ");
        if (strlen(ending) == length && !strncasecmp(ending, endings, length))
            return true;
    }
    return false;
}

char *read_whole(const char *path, size_t *size) {
    struct stat status;
    if (stat(path, &status))
        return NULL;
    errno = EFBIG;
    FILE *file = status.st_size <= MAX_BODY_BYTES ? fopen(path, "rbe") : NULL;
    if (!file)
        return NULL;
    char *bytes = must_have(calloc(1, (size_t)status.st_size + 1));
    *size = fread(bytes, 1, (size_t)status.st_size, file);
    if (ferror(file)) {
        free(bytes);
        bytes = NULL;
    }
    fclose(file);
    return bytes;
}

static bool fill_new_file(const char *path, const char *bytes, size_t size, const char *like) {
    FILE *file = fopen(path, "wbxe");
    if (!file)
        return false;
    struct stat old;
    if (!stat(like, &old))
        fchmod(fileno(file), old.st_mode & 0777);
    bool is_written = fwrite(bytes, 1, size, file) == size && !fflush(file) && !fsync(fileno(file));
    return !fclose(file) && is_written;
}

bool write_whole(const char *path, const char *bytes, size_t size) {
    OWNED char *target = realpath(path, NULL); // so that a link stays one
    const char *place = target ? target : path;
    OWNED char *copy = formatted("%s", place);
    OWNED char *temporary = formatted("%s/.daybreak-%d.tmp", dirname(copy), (int)gettid());
    unlink(temporary);
    if (fill_new_file(temporary, bytes, size, place) && !rename(temporary, place))
        return true;
    int cause = errno;
    unlink(temporary);
    errno = cause;
    return false;
}

char *make_scratch(void) {
    char name[] = ".daybreak-XXXXXX";
    return mkdtemp(name) ? formatted("%s", name) : NULL;
}

void remove_scratch(char **scratch) {
    DIR *folder = *scratch ? opendir(*scratch) : NULL;
    if (folder) {
        for (const struct dirent *file; (file = readdir(folder));)
            unlinkat(dirfd(folder), file->d_name, 0);
        closedir(folder);
        rmdir(*scratch);
    }
    free(*scratch);
}

bool refuse_input(DaybreakError *error, char *message) {
    daybreak_error_clear(error);
    *error = (DaybreakError){DAYBREAK_BAD_INPUT, message};
    return false;
}

DaybreakScenario *load_own_scenario(const json_t *source, char **review, DaybreakError *error) {
    const char *path = member_text(source, "path");
    if (!is_plain_path(path)) {
        refuse_input(error, formatted("'%.200s' is not a path within the working folder.", path));
        return NULL;
    }
    if (json_object_get(source, "text"))
        return daybreak_scenario_review(member_text(source, "text"), path, ".", review, error);
    // The library reads the file, in whatever encoding it has, as what a scenario extends.
    const char *slash = strrchr(path, '/');
    bool is_file = !access(path, F_OK);
    json_t *extends = json_pack("{ss}", "extends", is_file && slash ? slash + 1 : path);
    OWNED char *text = must_have(json_dumps(extends, 0));
    json_decref(extends);
    return daybreak_scenario_review(text, path, ".", review, error);
}
