// What passes between the module and the JavaScript that runs it, besides WASI. Each host gives
// only the imports of its own part: node/ those of the commands, and site/ those of the hall.
#pragma once

#include <stddef.h>

#define IMPORTED(name) __attribute__((import_module("host"), import_name(#name)))
#define EXPORTED(name) __attribute__((export_name(#name)))

// ---- For both. Text that a host gives is in memory from take(), and is then the module's.

EXPORTED(take) void *wasm_take(size_t bytes);

// Takes {format, drawings, art} and gives {urls} or {error}, in JSON. See renderer.c.
IMPORTED(render) char *host_render(const char *job);
IMPORTED(seconds_east) int host_seconds_east(double time); // Of UTC.

// ---- For the commands

EXPORTED(run) void wasm_run(void);
EXPORTED(raise) void wasm_raise(int signal);

// The first gives NULL, and the others -1, for a file that they cannot do that with.
IMPORTED(real_path) char *host_real_path(const char *path);
IMPORTED(permissions) int host_permissions(const char *path);
IMPORTED(permit) int host_permit(const char *path, int permissions);

IMPORTED(access) int host_access(const char *path, int mode); // Gives 0 or an errno.
IMPORTED(has_input) int host_has_input(void);
IMPORTED(sleep) void host_sleep(double seconds);
IMPORTED(process_id) int host_process_id(void);
IMPORTED(catch_signal) void host_catch_signal(int signal, int caught);

// ---- For the hall

// Gives the reply, which lasts until the next. It frees its arguments.
EXPORTED(answer) const char *wasm_answer(char *path, char *token, char *body);

// For when the file of games is first there, or another page has changed it. Gives what is wrong
// with the file, or NULL.
EXPORTED(open_games) const char *wasm_open_games(void);

EXPORTED(list_seats) const char *wasm_list_seats(void); // People's, as [{token, side, over}].

// The host's clock jumps ahead, and it holds the reply back until the real one has caught up.
IMPORTED(skip) void host_skip(double seconds);

// The file of games. What has never been written reads as zeros.
IMPORTED(read_games) void host_read_games(void *bytes, int count, double offset);
IMPORTED(write_games) void host_write_games(const void *bytes, int count, double offset);
IMPORTED(size_of_games) double host_size_of_games(void);
IMPORTED(truncate_games) void host_truncate_games(double size);
