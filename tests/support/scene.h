// A position played some way, in the test language, so that C can look at what each side is shown.
#pragma once

#include "tests/support/testing.h"
#include "toolkit/authoring/test_runner/session.h"

#include <cjson/cJSON.h>
#include <stdlib.h>

typedef struct {
    Build build;
    Session session;
} Scene;

// `cards` is the source of any test-only cards. In both, ' stands for ".
static inline void scene_open(Scene *scene, const char *cards, const char *steps) {
    Text text = {0};
    text_format(&text, "%s\ntest '' {\n%s\nexpect runner.credits >= 0 }", cards, steps);
    for (char *quote; (quote = strchr(text.bytes, '\''));)
        *quote = '"';
    scene->build = link_cleanly(text.bytes);
    const Compilation *compilation = scene->build.compilation;
    Text report = {0};
    session_open(&scene->session, compilation->pool, NULL);
    if (!session_play(&scene->session, compilation->tests, 1, &report))
        fail_msg("%s", report.bytes);
    session_settle(&scene->session);
    text_destroy(&text);
}

static inline void scene_close(Scene *scene) {
    session_close(&scene->session);
    build_destroy(&scene->build);
}

// Follows a path such as `run.accesses.0.title`. A `*` gathers from every element of a list.
static inline void add_json_at(const cJSON *json, const char *path, Text *out) {
    size_t length = strcspn(path, ".");
    const char *rest = path + length + (path[length] == '.');
    if (!json || !*path) {
        char *printed = json ? cJSON_PrintUnformatted(json) : NULL;
        for (const char *at = json ? printed : "absent"; *at; at++)
            text_format(out, "%c", *at == '"' ? '\'' : *at);
        cJSON_free(printed);
    } else if (*path == '*') {
        for (const cJSON *item = json->child; item; item = item->next) {
            text_add(out, item == json->child ? "" : " ");
            add_json_at(item, rest, out);
        }
    } else {
        Text key = {0};
        text_format(&key, "%.*s", (int)length, path);
        add_json_at(cJSON_IsArray(json) ? cJSON_GetArrayItem(json, (int)strtol(path, NULL, 10))
                                        : cJSON_GetObjectItemCaseSensitive(json, key.bytes),
                    rest, out);
        text_destroy(&key);
    }
}

static inline Text view_at(IwTable *table, Side viewer, const char *path) {
    Text view = {0};
    Text found = {0};
    iw_game_view(table, viewer, &view);
    cJSON *json = cJSON_Parse(view.bytes);
    add_json_at(json, path, &found);
    cJSON_Delete(json);
    text_destroy(&view);
    return found;
}

#define assert_shown(table, viewer, path, expected)         \
    do {                                                    \
        Text shown = view_at(table, viewer, path);          \
        assert_string_equal(text_string(&shown), expected); \
        text_destroy(&shown);                               \
    } while (0)

// How often some words come up in a part of a view; "" is the whole of it.
static inline int mentions(IwTable *table, Side viewer, const char *path, const char *words) {
    Text shown = view_at(table, viewer, path);
    int count = 0;
    for (const char *at = text_string(&shown); (at = strstr(at, words)); at++)
        count++;
    text_destroy(&shown);
    return count;
}

#define SCENE_TEST(name, cards, steps)        \
    static void name##_check(IwTable *table); \
    TEST(name) {                              \
        Scene scene;                          \
        scene_open(&scene, cards, steps);     \
        name##_check(&scene.session.table);   \
        scene_close(&scene);                  \
    }                                         \
    static void name##_check(IwTable *table)
