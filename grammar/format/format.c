#include "grammar/format/format.h"

#include "grammar/format/pieces.h"
#include "grammar/syntax/parse.h"

bool syntax_is_sound(const Source *source, Diagnostics *diagnostics) {
    Arena arena = {0};
    int errors = diagnostics->error_count;
    Keywords keywords = keywords_index(&arena);
    parse_source(source, &arena, &keywords, diagnostics);
    arena_destroy(&arena);
    return diagnostics->error_count == errors;
}

bool format_source(const Source *source, Text *out, Diagnostics *diagnostics) {
    if (!syntax_is_sound(source, diagnostics))
        return false;
    Arena arena = {0};
    Text result = {0};
    Pieces pieces = pieces_read(source, &arena);
    pieces_lay_out(pieces, &result);

    // The scanner reads the result afresh, so this does not rest on the layout being right.
    Source laid_out = {source->name, text_string(&result), result.length};
    const Piece *changed = pieces_difference(pieces, pieces_read(&laid_out, &arena));
    if (changed)
        diagnose(diagnostics, changed->token.span, "syntax",
                 "laying this out would change what it means",
                 "keep the words of a phrase such as `is not` on one line");
    else
        text_add(out, text_string(&result));
    text_destroy(&result);
    arena_destroy(&arena);
    return !changed;
}
