// Rendering by librsvg. It is run as a program, since linking it would slow the start of every
// command.
#include "toolkit/docs/export/renderer.h"

#include "toolkit/files/scratch.h"

#include <errno.h>
#include <spawn.h>
#include <sys/wait.h>

extern char **environ;

#define RENDERER "rsvg-convert"

enum { AT_ONCE = 4, MAX_OUTPUT_BYTES = 1 << 30 };

// After a failure, which it has put in `error`, it does nothing more.
typedef struct {
    Scratch scratch;
    Arena arena;
    bool failed;
    Text *error;
} Darkroom;

static char *file_path(Darkroom *room, int number, const char *extension) {
    Text path = {0};
    text_format(&path, "%s/%d.%s", text_string(&room->scratch.folder), number, extension);
    char *kept = arena_string(&room->arena, path.bytes, path.length);
    text_destroy(&path);
    return kept;
}

static Darkroom darkroom_open(const Portfolio *portfolio, Text *error) {
    Darkroom room = {.error = error};
    const Folder *art = &portfolio->art;
    bool ready = scratch_open(&room.scratch, error);
    for (int i = 0; ready && i < art->count; i++)
        ready =
            scratch_write(&room.scratch, art->files[i].path.bytes, &art->files[i].contents, error);
    for (int i = 0; ready && i < portfolio->drawings.count; i++)
        ready = write_file(file_path(&room, i, "svg"), &portfolio->drawings.files[i].contents,
                           REPLACE_NOTHING, error);
    room.failed = !ready;
    return room;
}

static bool darkroom_close(Darkroom *room) {
    scratch_close(&room->scratch);
    arena_destroy(&room->arena);
    return !room->failed;
}

// Gives 0 on failure.
static pid_t start_renderer(Darkroom *room, char *format, int first, int count) {
    char *options[] = {RENDERER, "--format", format, "--output", file_path(room, first, "out")};
    char **words =
        arena_allocate(&room->arena, sizeof options + ((size_t)count + 1) * sizeof *words);
    memcpy(words, options, sizeof options);
    for (int i = 0; i < count; i++)
        words[COUNT_OF(options) + i] = file_path(room, first + i, "svg");
    pid_t renderer = 0;
    int problem = room->failed ? 0 : posix_spawnp(&renderer, RENDERER, NULL, NULL, words, environ);
    if (problem)
        text_format(room->error,
                    "images are drawn by `" RENDERER "`, which cannot be run (%s); install "
                    "librsvg, which on Debian is librsvg2-bin",
                    strerror(problem));
    room->failed |= problem != 0;
    return room->failed ? 0 : renderer;
}

static void collect(Darkroom *room, pid_t renderer, int first, Text *out) {
    int status = 0;
    while (renderer && waitpid(renderer, &status, 0) < 0 && errno == EINTR)
        continue;
    if (status && !room->failed)
        text_add(room->error, "`" RENDERER "` failed to draw the cards");
    room->failed = room->failed || status ||
                   !read_output(file_path(room, first, "out"), MAX_OUTPUT_BYTES, out, room->error);
}

bool render_images(const Portfolio *portfolio, Folder *images, Text *error) {
    const Folder *drawings = &portfolio->drawings;
    Darkroom room = darkroom_open(portfolio, error);
    pid_t renderers[AT_ONCE];
    for (int next = 0; next < drawings->count + AT_ONCE; next++) {
        int done = next - AT_ONCE;
        Text image = {0};
        if (done >= 0) {
            collect(&room, renderers[done % AT_ONCE], done, &image);
            folder_add(images, &image, "%s", drawings->files[done].path.bytes);
        }
        if (next < drawings->count)
            renderers[next % AT_ONCE] = start_renderer(&room, "png", next, 1);
    }
    return darkroom_close(&room);
}

bool render_pdf(const Portfolio *portfolio, Text *pdf, Text *error) {
    Darkroom room = darkroom_open(portfolio, error);
    collect(&room, start_renderer(&room, "pdf", 0, portfolio->drawings.count), 0, pdf);
    return darkroom_close(&room);
}
