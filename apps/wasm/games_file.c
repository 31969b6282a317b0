// The system that SQLite runs on here: one file, which the host keeps and nobody else has open.
#include "apps/wasm/host.h"

#include <sqlite3.h>
#include <unistd.h>

static int read_file(sqlite3_file *file, void *bytes, int count, sqlite3_int64 offset) {
    (void)file;
    host_read_games(bytes, count, (double)offset);
    return (double)(offset + count) > host_size_of_games() ? SQLITE_IOERR_SHORT_READ : SQLITE_OK;
}

static int write_file(sqlite3_file *file, const void *bytes, int count, sqlite3_int64 offset) {
    (void)file;
    host_write_games(bytes, count, (double)offset);
    return SQLITE_OK;
}

static int truncate_file(sqlite3_file *file, sqlite3_int64 size) {
    (void)file;
    host_truncate_games((double)size);
    return SQLITE_OK;
}

static int measure_file(sqlite3_file *file, sqlite3_int64 *size) {
    (void)file;
    *size = (sqlite3_int64)host_size_of_games();
    return SQLITE_OK;
}

// ---- What needs no doing

static int do_nothing(sqlite3_file *file) {
    (void)file;
    return 0;
}

static int agree(sqlite3_file *file, int what) {
    (void)file, (void)what;
    return SQLITE_OK;
}

static int decline(sqlite3_file *file, int what, void *argument) {
    (void)file, (void)what, (void)argument;
    return SQLITE_NOTFOUND;
}

// ---- The system

// With journals in memory, no other file is ever opened, looked for or deleted.
static int open_file(sqlite3_vfs *system, const char *name, sqlite3_file *file, int flags,
                     int *granted) {
    static const sqlite3_io_methods METHODS = {.iVersion = 1,
                                               .xClose = do_nothing,
                                               .xRead = read_file,
                                               .xWrite = write_file,
                                               .xTruncate = truncate_file,
                                               .xSync = agree,
                                               .xFileSize = measure_file,
                                               .xLock = agree,
                                               .xUnlock = agree,
                                               .xFileControl = decline,
                                               .xSectorSize = do_nothing,
                                               .xDeviceCharacteristics = do_nothing};
    (void)system, (void)name;
    file->pMethods = flags & SQLITE_OPEN_MAIN_DB ? &METHODS : NULL;
    if (granted)
        *granted = flags;
    return file->pMethods ? SQLITE_OK : SQLITE_CANTOPEN;
}

static int look_for_file(sqlite3_vfs *system, const char *name, int flags, int *found) {
    (void)system, (void)name, (void)flags;
    *found = 0;
    return SQLITE_OK;
}

static int name_file(sqlite3_vfs *system, const char *name, int room, char *full) {
    (void)system;
    sqlite3_snprintf(room, full, "%s", name);
    return SQLITE_OK;
}

static int draw_randomness(sqlite3_vfs *system, int count, char *bytes) {
    (void)system;
    return getentropy(bytes, (size_t)count) == 0 ? count : 0;
}

int sqlite3_os_init(void) {
    enum { LONGEST_NAME = 64 };
    static sqlite3_vfs system = {.iVersion = 1,
                                 .szOsFile = sizeof(sqlite3_file),
                                 .mxPathname = LONGEST_NAME,
                                 .zName = "host",
                                 .xOpen = open_file,
                                 .xAccess = look_for_file,
                                 .xFullPathname = name_file,
                                 .xRandomness = draw_randomness};
    return sqlite3_vfs_register(&system, 1);
}
