// Going on after a syntax error. One mistake gets one message: the parser is shown nothing more of
// the statement that it is in, or of the whole item if that item's braces do not pair up.
#pragma once

#include "grammar/syntax/parse.h"
#include "grammar/syntax/tokens.h"

typedef struct Recovery {
    Diagnostics *diagnostics;
    Diagnostics scanned; // What the scanner says of its latest token, which may be improved on.
    bool needed;         // The source has a mistake.
    Token *tokens;       // NULL in the first reading, which just stops at a mistake.
    int token_count;
    int reached;      // The index of the latest token that was looked up.
    Span unbalanced;  // The next item to be given up.
    uint32_t give_up; // Where its head ends. The head is kept, as it may name a definition.
    uint32_t resume;  // Tokens before this are passed over.
    bool in_item;     // They are the rest of a whole item.
    bool cut_short;   // The parser is yet to be told so.
} Recovery;

void recovery_prepare(Recovery *recovery, const Source *source);
void recovery_destroy(Recovery *recovery);

// Reports the token that the parser or the scanner could not take, and decides where to resume.
void recover_from(Parser *parser, Span token);
void recovery_pass_over(Parser *parser, Span token);
