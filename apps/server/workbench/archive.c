// The drafts as a .zip that `--cards` takes as it is. They need not compile.
#include "apps/server/data_urls.h"
#include "apps/server/workbench/workbench.h"

#include <zip.h>

// Nothing in the archive can be unpacked outside its folder.
static bool is_plain_name(const char *name) {
    return *name && *name != '.' && !name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_-.")];
}

// Takes the contents over.
static bool add_file(zip_t *zip, const char *folder, const char *name, Text *contents,
                     Reply *reply) {
    Text path = {0};
    text_format(&path, "%s%s", folder, name);
    if (!contents->length)
        text_destroy(contents); // libzip does not free a buffer that is empty.
    zip_source_t *source = zip_source_buffer(zip, contents->bytes, contents->length, true);
    bool added = source && is_plain_name(name) && zip_file_add(zip, path.bytes, source, 0) >= 0;
    if (!added)
        zip_source_free(source);
    text_destroy(&path);
    return added || refuse(reply, REFUSE_BAD_REQUEST,
                           "Each file needs a name of its own, in a-z, 0-9, `_`, `-` and `.`.");
}

static bool add_drafts(zip_t *zip, const cJSON *drafts, Reply *reply) {
    const cJSON *item;
    cJSON_ArrayForEach (item, json_given(drafts, "files")) {
        Text text = {0};
        text_add(&text, json_string(item, "text"));
        if (!add_file(zip, "", json_string(item, "name"), &text, reply))
            return false;
    }
    cJSON_ArrayForEach (item, json_given(drafts, "art")) {
        Text image = {0};
        read_image_url(item->valuestring, &image);
        if (!add_file(zip, "art/", item->string, &image, reply))
            return false;
    }
    return true;
}

static void read_all(zip_source_t *source, Text *bytes) {
    char block[4096];
    zip_source_open(source);
    for (zip_int64_t size; (size = zip_source_read(source, block, sizeof block)) > 0;)
        text_add_bytes(bytes, block, (size_t)size);
    zip_source_close(source);
}

void answer_archive(const cJSON *message, Reply *reply) {
    zip_source_t *buffer = zip_source_buffer_create(NULL, 0, false, NULL);
    zip_t *zip = buffer ? zip_open_from_source(buffer, ZIP_TRUNCATE, NULL) : NULL;
    refuse(reply, REFUSE_BUSY, "The archive could not be made.");
    if (zip)
        zip_source_keep(buffer);
    if (zip && add_drafts(zip, json_given(message, "drafts"), reply) && zip_close(zip) == 0) {
        Text bytes = {0};
        Text url = {0};
        read_all(buffer, &bytes);
        add_data_url(&bytes, "application/zip", &url);
        json_add_text(answer(reply), "url", &url);
        text_destroy(&bytes);
    } else {
        zip_discard(zip);
    }
    zip_source_free(buffer);
}
