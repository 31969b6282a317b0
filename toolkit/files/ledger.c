#include "toolkit/files/ledger.h"

#include "interp/support/checksum.h"

enum { MAX_FILE_BYTES = 64 << 20 }; // Several times the index of a full pool.

static bool read_if_there(const char *path, Text *contents) {
    Text ignored = {0};
    bool read = read_output(path, MAX_FILE_BYTES, contents, &ignored);
    text_destroy(&ignored);
    return read;
}

static void drop_carriage_returns(Text *text) {
    size_t kept = 0;
    for (size_t i = 0; i < text->length; i++)
        if (text->bytes[i] != '\r')
            text->bytes[kept++] = text->bytes[i];
    text_truncate(text, kept);
}

void ledger_read(Text *ledger, const char *path) {
    read_if_there(path, ledger);
    drop_carriage_returns(ledger);
}

void ledger_add(Text *ledger, const char *name, const Text *contents) {
    text_format(ledger, "%08x %s\n",
                checksum_add(CHECKSUM_START, contents->bytes, contents->length), name);
}

bool ledger_lists(const Text *ledger, const char *name, const Text *contents) {
    Text entry = {0};
    ledger_add(&entry, name, contents);
    bool listed = strstr(text_string(ledger), entry.bytes);
    text_destroy(&entry);
    return listed;
}

// A checkout may have changed its line ends. Any other change makes it its editor's.
bool ledger_vouches_for(const Text *ledger, const char *path, const char *name) {
    Text found = {0};
    bool read = read_if_there(path, &found);
    bool same = read && ledger_lists(ledger, name, &found);
    drop_carriage_returns(&found);
    same = same || (read && ledger_lists(ledger, name, &found));
    text_destroy(&found);
    return same;
}

bool file_holds(const char *path, const Text *contents) {
    Text found = {0};
    bool same = read_if_there(path, &found) && found.length == contents->length &&
                memcmp(text_string(&found), text_string(contents), found.length) == 0;
    text_destroy(&found);
    return same;
}
