// The input chooses a sound result file, a command, and edits to make to the file first.
#include "fuzz/file_edits.h"
#include "fuzz/fuzz.h"
#include "fuzz/program.h"
#include "store/output.h"
#include "study/tree.h"

#include <string.h>
#include <unistd.h>

enum { LONGEST_INPUT = 64 };

// Each makes one file. A first shard is followed by its fellow.
static const char *const makers[] = {
    "run firefight --trials 4",
    "run firefight --trials 4 --first-trial 4",
    "run firefight --trials 8 --keep-trials --shard 0/2",
    "run firefight --trials 8 --keep-trials --shard 1/2",
    "run dog-soldiers --trials 2 --shard 0/2",
    "run dog-soldiers --trials 2 --shard 1/2",
    "sweep firefight --vary sides.army.cover=0,1 --trials 4 --shard 0/2",
    "sweep firefight --vary sides.army.cover=0,1 --trials 4 --shard 1/2",
    "compare firefight --change sides.army.cover=0 --trials 4 --shard 0/2",
    "compare firefight --change sides.army.cover=0 --trials 4 --shard 1/2",
    "run campaign --trials 1",
    "run tabletop --trials 1",
    "run factions --trials 1",
    "compare firefight --change sides.army.cover=0 --trials 4",
    "sweep firefight --vary sides.army.cover=0,1 --trials 4",
    "sweep firefight --vary sides.*.cover=0,1 --vary situation=raid --trials 4",
    "rank firefight --only sides.army.figures.sergeant --trials 4",
    "tune firefight --vary sides.army.cover=0,1 --target army=0.5 --trials 64",
    "price firefight --match-ups 230 --trials 2",
    "balance encounter/five-bands --even --rounds 1 --trials 4",
    "build factions/institute --candidates 2 --trials 1",
};

static const char *const readers[] = {
    "show edited.h5 --all",
    "show edited.h5 --json",
    "show edited.h5 --csv",
    "show edited.h5 --scenario",
    "report edited.h5 -o page.html --force",
    "replay edited.h5 --threads 1",
    "merge edited.h5 fellow.h5 -o merged.h5 --force",
    "merge fellow.h5 edited.h5 -o merged.h5 --force",
};

static int run_line(Arena *arena, const char *line) {
    Texts words = {0};
    for (char *rest = arena_copy(arena, line), *word; (word = strsep(&rest, " "));)
        add_text(arena, &words, word);
    return run_program(words.at);
}

// Makes the sound file if this is the first use of it.
static void copy_sound_file(Arena *arena, size_t which, const char *to) {
    const char *from = arena_format(arena, "sound-%zu.h5", which);
    if (access(from, F_OK))
        require(!run_line(arena, arena_format(arena, "%s --threads 1 -o %s", makers[which], from)),
                "'%s' fails.", makers[which]);
    Output output = {.temporary = to};
    require(output_copy(&output, from, NULL), "Cannot write here.");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Choices choices = {data, size};
    size_t which = choose(&choices, COUNT_OF(makers));
    size_t reader = choose(&choices, COUNT_OF(readers) + 1);
    bool is_signed = choose(&choices, 8) != 7;
    copy_sound_file(&arena, which, "edited.h5");
    copy_sound_file(&arena, (which ^ 1) % COUNT_OF(makers), "fellow.h5");
    edit_file("edited.h5", &choices);
    if (is_signed)
        sign_file("edited.h5");
    const char *line =
        reader < COUNT_OF(readers)
            ? readers[reader]
            : arena_format(&arena, "%s --threads 1 --resume -o edited.h5%s", makers[which],
                           strstr(makers[which], "--shard") ? "" : " --trials 6");
    int status = run_line(&arena, line);
    require(!status || status == DAYBREAK_BAD_INPUT, "'%s' ends with status %d.", line, status);
    arena_free(&arena);
    return 0;
}

// Any bytes are a set of choices, so half the inputs are drawn afresh.
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
    room = room < LONGEST_INPUT ? room : LONGEST_INPUT;
    if (seed % 2 && size <= room)
        return LLVMFuzzerMutate(data, size, room);
    gsl_rng *rng = seeded(seed);
    for (size_t i = 0; i < room; i++)
        data[i] = (uint8_t)gsl_rng_get(rng);
    return room;
}
