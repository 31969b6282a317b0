// The drafts from a spreadsheet, and as images.
#include "apps/server/data_urls.h"
#include "apps/server/workbench/workbench.h"
#include "interp/support/encoding.h"
#include "toolkit/authoring/scaffold/sheet/import.h"
#include "toolkit/docs/export/export.h"

static bool has_draft(const void *files, const char *name) {
    const cJSON *file;
    cJSON_ArrayForEach (file, ((const cJSON *)files))
        if (same_text(path_last_part(json_string(file, "name")), name))
            return true;
    return false;
}

static void add_import(const Import *import, cJSON *json) {
    cJSON *files = cJSON_AddArrayToObject(json, "files");
    Text summary = {0};
    for (int i = 0; i < import->file_count; i++) {
        cJSON *file = json_append_object(files);
        cJSON_AddStringToObject(file, "name", import->files[i].name);
        cJSON_AddStringToObject(file, "text", import->files[i].text);
    }
    import_describe(import, &summary);
    json_add_text(json, "summary", &summary);
    cJSON_AddItemToObject(json, "notes", json_lines(text_string(&import->notes)));
    cJSON_AddItemToObject(json, "problems", json_lines(text_string(&import->problems)));
}

void answer_sheet(const Edition *own, const cJSON *message, Reply *reply) {
    const cJSON *drafts = json_given(message, "drafts");
    Edition edition = edition_open_whole(own, drafts);
    const Compilation *known = edition.failed ? edition.failed : edition.compilation;
    Import import = {&known->program, has_draft, json_given(drafts, "files")};
    Text sheet = {0};
    Text error = {0};
    if (!read_data_url(json_string(message, "url"), &sheet) || sheet.length > MAX_SHEET_BYTES)
        text_format(&error, "it must come as a data `url`, and be at most %d MiB",
                    MAX_SHEET_BYTES >> 20);
    text_decode(&sheet);
    if (!error.length && import_sheet(&import, &sheet, &error))
        add_import(&import, answer(reply));
    else
        refuse(reply, REFUSE_BAD_REQUEST, "The spreadsheet cannot be read: %s.", error.bytes);
    text_destroy(&error);
    text_destroy(&sheet);
    import_destroy(&import);
    edition_close(&edition);
}

// ---- Exports

static const char *read_drafted_art(const void *edition, const CardTree *card, Text *image) {
    const cJSON *art = json_given(((const Edition *)edition)->drafts, "art");
    return read_image_url(cJSON_GetStringValue(json_member(art, card->title)), image);
}

static void export_drafts(const Edition *edition, Exporter *exporter, const cJSON *message,
                          Reply *reply) {
    const Compilation *compilation = edition->compilation;
    Catalogue *catalogue =
        catalogue_create(edition->pool, edition->pool->definition_count - compilation->card_count,
                         compilation, NULL);
    Export export = {catalogue,
                     {json_string(message, "paper")},
                     json_flag(message, "bleed"),
                     json_string(message, "image_url"),
                     read_drafted_art,
                     edition};
    Folder folder = {0};
    Text error = {0};
    if (!exporter(&export, &folder, &error))
        refuse(reply, REFUSE_BUSY, "The server could not make them: %s.", error.bytes);
    else if (same_text(json_string(message, "format"), "pdf"))
        answer_with_file(&folder.files->contents, "application/pdf", reply);
    else
        answer_with_zip(&folder, reply);
    if (!reply->status)
        cJSON_AddItemToObject(reply->json, "unfit", json_lines(text_string(&export.unfit)));
    text_destroy(&export.unfit);
    text_destroy(&error);
    folder_destroy(&folder);
    catalogue_destroy(catalogue);
}

// A broken card would be missed. A broken test would not.
void answer_export(const Edition *own, const cJSON *message, Reply *reply) {
    Exporter *exporter = exporter_for(json_string(message, "format"));
    Edition edition = edition_link(own, json_given(message, "drafts"));
    if (!exporter)
        refuse(reply, REFUSE_BAD_REQUEST, "The `format` is `png`, `pdf`, `tts` or `nrdb`.");
    else if ((edition.salvage.count ? edition_is_whole : edition_is_playable)(&edition, reply) &&
             !edition.compilation->card_count)
        refuse(reply, REFUSE_BAD_CARDS, "The drafts have no card yet.");
    else if (!reply->status && edition.compilation->card_count > MAX_DRAFT_FILES)
        refuse(reply, REFUSE_TOO_LARGE, "Export more than %d cards with `icewright docs`.",
               MAX_DRAFT_FILES);
    else if (!reply->status)
        export_drafts(&edition, exporter, message, reply);
    edition_close(&edition);
}
