// A store that is a file in a folder: opening it, and copying it.
#include "apps/server/store/statements.h"

#include "apps/server/server.h"
#include "toolkit/files/files.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>

#define FILE_NAME "games.sqlite"

// The page count caps the file at 16 GiB, which is some 50,000 games.
static const char SETTINGS[] =
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA max_page_count = 4194304;";

Store *store_open(const char *folder, Text *error) {
    if (!make_folder(folder, error))
        return NULL;
    Text path = {0};
    Store *store = store_create();
    path_join(folder, FILE_NAME, &path);
    store->folder = open(folder, O_RDONLY | O_CLOEXEC);
    bool locked = store->folder >= 0 && flock(store->folder, LOCK_EX | LOCK_NB) == 0;
    const char *problem = locked                 ? store_connect(store, path.bytes, SETTINGS)
                          : errno == EWOULDBLOCK ? IN_USE
                                                 : strerror(errno);
    if (problem) {
        text_format(error, "%s: %s", path.bytes, problem);
        store_close(store);
    }
    text_destroy(&path);
    return problem ? NULL : store;
}

// ---- Backups

// It reads in one transaction, which sees whole moves and holds no writer up.
static int copy_into(FILE *file, const char *path, const void *source) {
    (void)file;
    return execute((Store *)source, "VACUUM INTO ?1", path, NULL) ? 0 : EIO;
}

bool server_back_up(const char *folder, const char *copy, Text *error) {
    Text path = {0};
    Store store = {0};
    path_join(folder, FILE_NAME, &path);
    bool opened =
        sqlite3_open_v2(path.bytes, &store.database, SQLITE_OPEN_READWRITE, NULL) == SQLITE_OK &&
        sqlite3_busy_timeout(store.database, PATIENCE_MILLISECONDS) == SQLITE_OK &&
        look_up(&store, "PRAGMA user_version", NULL, NULL) >= 0;
    bool copied = opened && write_file_by(copy, copy_into, &store, REPLACE_NOTHING, error);
    if (sqlite3_errcode(store.database) != SQLITE_OK && !copied)
        text_format(error, "%s%s: %s", opened ? "; from " : "", path.bytes,
                    sqlite3_errmsg(store.database));
    store_disconnect(&store);
    text_destroy(&path);
    return copied;
}
