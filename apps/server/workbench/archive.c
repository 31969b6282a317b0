// A set as a .zip that `--cards` takes as it is, and back. It need not compile.
#include "apps/server/data_urls.h"
#include "apps/server/workbench/workbench.h"
#include "interp/support/encoding.h"
#include "toolkit/files/images.h"
#include "toolkit/files/sets.h"

#include <zip.h>

enum { MAX_UNPACKED_BYTES = 256 << 20, MAX_UNPACKED_FILES = 5000 };

// Nothing in the archive can be unpacked outside its folder, or be hidden there.
static bool is_plain_path(const char *path) {
    for (const char *at = path; *at; at++)
        if ((unsigned char)*at < ' ' || strchr("\\:", *at))
            return false;
    return *path && !strchr("./", *path) && !strstr(path, "/.") && !strstr(path, "//") &&
           !has_suffix(path, "/");
}

// ---- Packing

static bool add_file(zip_t *zip, const FolderFile *file) {
    const char *path = text_string(&file->path);
    zip_source_t *source =
        zip_source_buffer(zip, file->contents.bytes, file->contents.length, false);
    zip_int64_t index =
        source && is_plain_path(path) ? zip_file_add(zip, path, source, ZIP_FL_ENC_UTF_8) : -1;
    if (index < 0)
        zip_source_free(source);
    else if (memchr(text_string(&file->contents), '\0',
                    file->contents.length)) // An image gets no smaller.
        zip_set_file_compression(zip, (zip_uint64_t)index, ZIP_CM_STORE, 0);
    return index >= 0;
}

static void read_all(zip_source_t *source, Text *bytes) {
    char block[BUFSIZ];
    zip_source_open(source);
    for (zip_int64_t size; (size = zip_source_read(source, block, sizeof block)) > 0;)
        text_add_bytes(bytes, block, (size_t)size);
    zip_source_close(source);
}

void answer_with_file(const Text *bytes, const char *media_type, Reply *reply) {
    Text url = {0};
    add_data_url(bytes, media_type, &url);
    json_add_text(answer(reply), "url", &url);
}

void answer_with_zip(const Folder *folder, Reply *reply) {
    zip_source_t *buffer = zip_source_buffer_create(NULL, 0, false, NULL);
    zip_t *zip = buffer ? zip_open_from_source(buffer, ZIP_TRUNCATE, NULL) : NULL;
    bool whole = zip;
    refuse(reply, REFUSE_BUSY, "The archive could not be made.");
    if (zip)
        zip_source_keep(buffer);
    for (int i = 0; whole && i < folder->count; i++)
        whole = add_file(zip, &folder->files[i]) ||
                refuse(reply, REFUSE_BAD_REQUEST, "%s is not a path of its own inside the set.",
                       text_string(&folder->files[i].path));
    if (whole && zip_close(zip) == 0) {
        Text bytes = {0};
        read_all(buffer, &bytes);
        answer_with_file(&bytes, "application/zip", reply);
        text_destroy(&bytes);
    } else {
        zip_discard(zip);
    }
    zip_source_free(buffer);
}

static void add_texts(const cJSON *files, Folder *folder) {
    const cJSON *file;
    cJSON_ArrayForEach (file, files) {
        Text text = {0};
        text_add(&text, json_string(file, "text"));
        folder_add(folder, &text, "%s", json_string(file, "name"));
    }
}

void answer_archive(const cJSON *message, Reply *reply) {
    const cJSON *drafts = json_given(message, "drafts");
    const cJSON *art = cJSON_IsObject(json_given(drafts, "art")) ? json_given(drafts, "art") : NULL;
    const cJSON *picture;
    Folder folder = {0};
    add_texts(json_given(drafts, "files"), &folder);
    add_texts(json_given(drafts, "decks"), &folder);
    cJSON_ArrayForEach (picture, art) {
        Text image = {0};
        if (!read_image_url(cJSON_GetStringValue(picture), &image))
            refuse(reply, REFUSE_BAD_REQUEST, "%s is no image that art can be.", picture->string);
        folder_add(&folder, &image, "%s", picture->string);
    }
    if (!reply->status)
        answer_with_zip(&folder, reply);
    folder_destroy(&folder);
}

// ---- Unpacking

// The sizes that an archive declares are not trusted.
static bool read_entry(zip_t *zip, zip_uint64_t index, size_t *room, Text *contents) {
    zip_file_t *file = zip_fopen_index(zip, index, 0);
    char block[BUFSIZ];
    zip_int64_t size = -1;
    while (file && contents->length <= *room && (size = zip_fread(file, block, sizeof block)) > 0)
        text_add_bytes(contents, block, (size_t)size);
    if (file)
        zip_fclose(file);
    *room -= contents->length <= *room ? contents->length : *room;
    return size == 0;
}

static void add_entry(const char *path, Text *contents, cJSON *json) {
    bool is_text = has_suffix(path, ".card") || starts_with(path, DECKS_FOLDER "/") ||
                   strstr(path, "/" DECKS_FOLDER "/");
    const char *extension = is_text ? NULL : image_strip(contents);
    Text url = {0};
    if (!extension && !(is_text && text_decode(contents))) {
        cJSON_AddItemToArray(cJSON_GetObjectItem(json, "left_out"), cJSON_CreateString(path));
        return;
    }
    cJSON *file = json_append_object(cJSON_GetObjectItem(json, "files"));
    cJSON_AddStringToObject(file, "name", path);
    if (extension)
        add_image_url(contents, extension, &url);
    json_add_text(file, extension ? "url" : "text", extension ? &url : contents);
}

// Some Windows tools write backslashes, and macOS adds a hidden file beside every other.
static bool unpack(zip_t *zip, cJSON *json) {
    size_t room = MAX_UNPACKED_BYTES;
    bool read = zip_get_num_entries(zip, 0) <= MAX_UNPACKED_FILES;
    for (zip_uint64_t index = 0; read && index < (zip_uint64_t)zip_get_num_entries(zip, 0);
         index++) {
        const char *name = zip_get_name(zip, index, 0);
        Text path = {0};
        Text contents = {0};
        for (const char *at = !name ? "" : name + (starts_with(name, "./") ? 2 : 0); *at; at++)
            text_add_char(&path, *at == '\\' ? '/' : *at);
        text_add(&contents, "");
        if (is_plain_path(text_string(&path)) && (read = read_entry(zip, index, &room, &contents)))
            add_entry(text_string(&path), &contents, json);
        text_destroy(&contents);
        text_destroy(&path);
    }
    return read;
}

void answer_unpack(const cJSON *message, Reply *reply) {
    Text bytes = {0};
    zip_source_t *buffer = read_data_url(json_string(message, "url"), &bytes)
                               ? zip_source_buffer_create(bytes.bytes, bytes.length, false, NULL)
                               : NULL;
    zip_t *zip = buffer ? zip_open_from_source(buffer, ZIP_RDONLY, NULL) : NULL;
    cJSON *json = answer(reply);
    cJSON_AddArrayToObject(json, "files");
    cJSON_AddArrayToObject(json, "left_out");
    if (!zip || !unpack(zip, json))
        refuse(reply, REFUSE_BAD_REQUEST,
               "That is not a whole zip with no password, of up to %d files and %d MiB.",
               MAX_UNPACKED_FILES, MAX_UNPACKED_BYTES >> 20);
    if (zip)
        zip_discard(zip);
    else
        zip_source_free(buffer);
    text_destroy(&bytes);
}
