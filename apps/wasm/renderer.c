// Rendering by the host, which has a canvas or a library for it. Files travel as data URLs.
#include "toolkit/docs/export/renderer.h"

#include "apps/server/data_urls.h"
#include "apps/wasm/host.h"
#include "interp/support/memory.h"

static cJSON *describe_job(const Portfolio *portfolio, const char *format) {
    cJSON *job = cJSON_CreateObject();
    cJSON_AddStringToObject(job, "format", format);
    cJSON *drawings = cJSON_AddArrayToObject(job, "drawings");
    for (int i = 0; i < portfolio->drawings.count; i++)
        cJSON_AddItemToArray(drawings,
                             cJSON_CreateString(portfolio->drawings.files[i].contents.bytes));
    cJSON *art = cJSON_AddObjectToObject(job, "art");
    for (int i = 0; i < portfolio->art.count; i++) {
        const FolderFile *file = &portfolio->art.files[i];
        Text url = {0};
        add_image_url(&file->contents, strrchr(file->path.bytes, '.') + 1, &url);
        json_add_text(art, file->path.bytes, &url);
    }
    return job;
}

// Gives a list of URLs, or NULL.
static cJSON *ask_host(const Portfolio *portfolio, const char *format, Text *error) {
    cJSON *job = describe_job(portfolio, format);
    char *asked = cJSON_PrintUnformatted(job);
    cJSON_Delete(job);
    char *answered = host_render(asked);
    cJSON_free(asked);
    cJSON *answer = cJSON_Parse(answered);
    memory_free(answered);
    cJSON *urls = cJSON_DetachItemFromObjectCaseSensitive(answer, "urls");
    text_add(error, json_string(answer, "error"));
    cJSON_Delete(answer);
    return urls;
}

bool render_images(const Portfolio *portfolio, Folder *images, Text *error) {
    cJSON *urls = ask_host(portfolio, "png", error);
    for (int i = 0; urls && i < portfolio->drawings.count; i++) {
        Text image = {0};
        read_data_url(cJSON_GetStringValue(cJSON_GetArrayItem(urls, i)), &image);
        folder_add(images, &image, "%s", portfolio->drawings.files[i].path.bytes);
    }
    bool rendered = urls;
    cJSON_Delete(urls);
    return rendered;
}

bool render_pdf(const Portfolio *portfolio, Text *pdf, Text *error) {
    cJSON *urls = ask_host(portfolio, "pdf", error);
    bool rendered = read_data_url(cJSON_GetStringValue(cJSON_GetArrayItem(urls, 0)), pdf);
    cJSON_Delete(urls);
    return rendered;
}
