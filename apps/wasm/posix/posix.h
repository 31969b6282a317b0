// What the program and its libraries use of POSIX, and wasi-libc does not declare. Every file of
// the WebAssembly build includes this first. apps/wasm/posix.c has the functions.
#pragma once

#include <sys/types.h>

char *realpath(const char *path, char *resolved);
int chmod(const char *path, mode_t mode);
mode_t umask(mode_t mask);

struct sigaction {
    void (*sa_handler)(int);
    int sa_flags;
};
enum { SA_RESTART };
int sigaction(int number, const struct sigaction *action, struct sigaction *old);

struct winsize {
    unsigned short ws_row, ws_col;
};
enum { TIOCGWINSZ = -1 }; // No such request, so the usual width is taken.
