#include "toolkit/docs/html.h"

#include <assert.h>

static void add_escaped(Text *out, const char *text, size_t length) {
    for (size_t i = 0; i < length; i++) {
        switch (text[i]) {
        case '<': text_add(out, "&lt;"); break;
        case '>': text_add(out, "&gt;"); break;
        case '&': text_add(out, "&amp;"); break;
        case '"': text_add(out, "&quot;"); break;
        case '\'': text_add(out, "&#39;"); break;
        default:
            if ((unsigned char)text[i] >= ' ' || text[i] == '\n' || text[i] == '\t')
                text_add_bytes(out, text + i, 1);
        }
    }
}

void html(Text *out, const char *markup, ...) {
    va_list values;
    va_start(values, markup);
    for (const char *at; (at = strchr(markup, '%')); markup = at + strcspn(at, "ds") + 1) {
        text_add_bytes(out, markup, (size_t)(at - markup));
        assert(strchr("ds.", at[1]) && "html() knows %d, %s and %.*s");
        if (at[1] == 'd') {
            text_format(out, "%d", va_arg(values, int));
            continue;
        }
        int length = at[1] == '.' ? va_arg(values, int) : -1;
        const char *text = va_arg(values, const char *);
        add_escaped(out, text, length < 0 ? strlen(text) : (size_t)length);
    }
    va_end(values);
    text_add(out, markup);
}

void html_prose(Text *out, const char *prose) {
    for (bool code = false; *prose; code = !code) {
        int length = (int)strcspn(prose, "`");
        html(out, code ? "<code>%.*s</code>" : "%.*s", length, prose);
        prose += length + (prose[length] == '`');
    }
}
