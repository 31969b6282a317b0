#include "toolkit/docs/export/studio.h"

#include "toolkit/docs/assets.h"

#include <errno.h>
#include <spawn.h>
#include <sys/wait.h>

extern char **environ;

#define RENDERER "rsvg-convert"

enum { UNITS_PER_MILLIMETRE = 10, AT_ONCE = 4, MAX_OUTPUT_BYTES = 1 << 30 };

Studio studio_open(Export *export, Text *error) {
    Studio studio = {export, .error = error};
    size_t cards = (size_t) export->catalogue->program->card_count;
    studio.art = arena_allocate(&studio.arena, cards * sizeof *studio.art);
    studio.failed = !scratch_open(&studio.scratch, error);
    return studio;
}

bool studio_close(Studio *studio) {
    scratch_close(&studio->scratch);
    arena_destroy(&studio->arena);
    return !studio->failed;
}

static const char *file_name(Studio *studio, int number, const char *extension) {
    Text name = {0};
    text_format(&name, "%d.%s", number, extension);
    const char *kept = arena_string(&studio->arena, name.bytes, name.length);
    text_destroy(&name);
    return kept;
}

static char *file_path(Studio *studio, int number, const char *extension) {
    const char *path = scratch_path(&studio->scratch, file_name(studio, number, extension));
    return arena_string(&studio->arena, path, strlen(path));
}

// Destroys the contents.
static void put_file(Studio *studio, const char *name, Text *contents) {
    studio->failed =
        studio->failed || !scratch_write(&studio->scratch, name, contents, studio->error);
    text_destroy(contents);
}

// ---- Drawings

void studio_prepare(Studio *studio, Faces faces) {
    const Export *export = studio->export;
    for (Face *face = faces.items; face < END_OF(faces.items, faces.count); face++) {
        const char **art = &studio->art[face->card->id];
        Text image = {0};
        const char *extension = *art ? NULL : export->read_art(export->context, face->card, &image);
        if (extension)
            put_file(studio, *art = file_name(studio, face->card->id, extension), &image);
        text_destroy(&image);
        face->art = *art;
        face->unmarked = true;
    }
}

static void add_length(Text *svg, const char *name, int length, int pixels) {
    if (pixels)
        text_format(svg, " %s=\"%d\"", name, length * pixels / UNITS_PER_MILLIMETRE);
    else
        text_format(svg, " %s=\"%d.%dmm\"", name, length / UNITS_PER_MILLIMETRE,
                    length % UNITS_PER_MILLIMETRE);
}

void studio_add(Studio *studio, Viewport viewport, Text *shapes, const char *name) {
    Text svg = {0};
    text_add(&svg, "<svg xmlns=\"http://www.w3.org/2000/svg\"");
    add_length(&svg, "width", viewport.width, viewport.pixels);
    add_length(&svg, "height", viewport.height, viewport.pixels);
    text_format(&svg, " viewBox=\"%d %d %d %d\">%s%s</svg>", viewport.x, viewport.y, viewport.width,
                viewport.height, SYMBOLS_SVG, text_string(shapes));
    put_file(studio, file_name(studio, studio->drawings, "svg"), &svg);
    ARENA_APPEND(&studio->arena, studio->names, studio->drawings,
                 arena_string(&studio->arena, name, strlen(name)));
    text_destroy(shapes);
}

// ---- Rendering

// Gives 0 on failure.
static pid_t start_renderer(Studio *studio, char *format, int first, int count) {
    char *options[] = {RENDERER, "--format", format, "--output", file_path(studio, first, "out")};
    char **words =
        arena_allocate(&studio->arena, sizeof options + ((size_t)count + 1) * sizeof *words);
    memcpy(words, options, sizeof options);
    for (int i = 0; i < count; i++)
        words[COUNT_OF(options) + i] = file_path(studio, first + i, "svg");
    pid_t renderer = 0;
    int problem =
        studio->failed ? 0 : posix_spawnp(&renderer, RENDERER, NULL, NULL, words, environ);
    if (problem)
        text_format(studio->error,
                    "images are drawn by `" RENDERER
                    "`, which cannot be run (%s); install librsvg, "
                    "which on Debian is librsvg2-bin",
                    strerror(problem));
    studio->failed |= problem != 0;
    return studio->failed ? 0 : renderer;
}

static void collect(Studio *studio, pid_t renderer, int first, Text *out) {
    int status = 0;
    while (renderer && waitpid(renderer, &status, 0) < 0 && errno == EINTR)
        continue;
    if (status && !studio->failed)
        text_add(studio->error, "`" RENDERER "` failed to draw the cards");
    studio->failed =
        studio->failed || status ||
        !read_output(file_path(studio, first, "out"), MAX_OUTPUT_BYTES, out, studio->error);
}

void studio_make_images(Studio *studio, Folder *folder) {
    pid_t renderers[AT_ONCE];
    for (int next = 0; next < studio->drawings + AT_ONCE; next++) {
        int done = next - AT_ONCE;
        Text image = {0};
        if (done >= 0) {
            collect(studio, renderers[done % AT_ONCE], done, &image);
            folder_add(folder, &image, "%s.png", studio->names[done]);
        }
        if (next < studio->drawings)
            renderers[next % AT_ONCE] = start_renderer(studio, "png", next, 1);
    }
}

void studio_make_pdf(Studio *studio, Text *pdf) {
    collect(studio, start_renderer(studio, "pdf", 0, studio->drawings), 0, pdf);
}
