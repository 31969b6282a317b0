#include "interp/support/cells.h"

const char *read_cell(const char *at, char separator, char line_end, Text *cell) {
    text_truncate(cell, 0);
    while (*at == ' ')
        at++;
    for (bool quoted = *at == '"', open = false; *at && (open || !strchr("\r\n", *at)); at++) {
        if (*at == separator && !open)
            break;
        if (*at != '"' || !quoted || (open && at[1] == '"' && at++))
            text_add_char(cell, strchr("\r\n", *at) ? line_end : *at);
        else
            open = !open;
    }
    return at;
}
