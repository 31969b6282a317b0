#include "grammar/syntax/recovery.h"

#include "grammar/syntax/mistakes.h"
#include "interp/support/memory.h"

enum { MAX_QUOTED_BYTES = 40 };

static void forget_scanned(Recovery *recovery) {
    diagnostics_destroy(&recovery->scanned);
    recovery->scanned = (Diagnostics){0};
}

static const Token *token_at(Recovery *recovery, uint32_t start) {
    while (recovery->reached + 1 < recovery->token_count &&
           recovery->tokens[recovery->reached].span.start < start)
        recovery->reached++;
    return &recovery->tokens[recovery->reached];
}

static void find_next_unbalanced(Recovery *recovery, const Token *from) {
    const Token *end = recovery->tokens + recovery->token_count;
    Span item = recovery->unbalanced = find_unbalanced_item(from, end, recovery->diagnostics);
    while (from->span.start < item.start || (from + 1 < end && !ends_clause(from)))
        from++;
    recovery->give_up = item.start < item.end ? from->span.start : UINT32_MAX;
}

void recovery_prepare(Recovery *recovery, const Source *source) {
    int count;
    Token *tokens = tokens_scan(source, &count);
    uint32_t length = (uint32_t)source->length;
    for (int i = 0; i < count; i++)
        if (tokens[i].kind != TOKEN_COMMENT)
            APPEND(recovery->tokens, recovery->token_count, tokens[i]);
    Span end = {source, length, length, count ? tokens[count - 1].span.line : 1};
    APPEND(recovery->tokens, recovery->token_count,
           (Token){TOKEN_NEWLINE, end, .ends_statement = true});
    memory_free(tokens);
    forget_scanned(recovery);
    find_next_unbalanced(recovery, recovery->tokens);
}

void recovery_destroy(Recovery *recovery) {
    diagnostics_destroy(&recovery->scanned);
    memory_free(recovery->tokens);
}

static Clause clause_around(const Parser *parser, const Token *stop) {
    const Token *first = stop;
    while (first > parser->recovery->tokens && !ends_clause(first - 1))
        first--;
    while (first < stop && first->kind == TOKEN_NEWLINE)
        first++;
    int depth = parser->braces - token_is(stop, "{") + token_is(stop, "}");
    bool in_test = parser->in_test && !token_is(stop, "test");
    return (Clause){first, stop, depth == 0 ? AT_TOP : in_test ? IN_TEST_BODY : IN_CARD};
}

static void describe_token(const Token *token, Text *out) {
    if (token->kind == TOKEN_NEWLINE) {
        text_add(out, token_length(token) ? "the line to end" : "the file to end");
    } else if (token->kind == TOKEN_STRING) {
        text_add(out, "a quoted text");
    } else {
        size_t length = token_length(token);
        text_format(out, "`%.*s`", length > MAX_QUOTED_BYTES ? MAX_QUOTED_BYTES : (int)length,
                    token_start(token));
    }
}

static void report_scanned(Recovery *recovery) {
    const Diagnostic *refusal = recovery->scanned.items;
    diagnose(recovery->diagnostics, refusal->span, refusal->code, refusal->message, refusal->hint);
}

static void report_clause(Recovery *recovery, Clause clause) {
    const char *advice = advice_for_slip(clause);
    bool refused = recovery->scanned.count;
    if (refused && !advice) {
        report_scanned(recovery);
        return;
    }
    if (!refused && report_unbalanced_bracket(clause, recovery->diagnostics))
        return;
    Text message = {0};
    Text hint = {0};
    text_add(&message, "did not expect ");
    describe_token(clause.stop, &message);
    text_add(&message, " here");
    text_add(&hint, advice ? advice : "");
    if (!refused)
        add_expected_forms(clause, &hint);
    diagnose(recovery->diagnostics, clause.stop->span, "syntax", message.bytes, text_string(&hint));
    text_destroy(&message);
    text_destroy(&hint);
}

// The line end or the `}` that ends the statement, with any blocks that it has.
static const Token *end_of_statement(const Token *token) {
    for (int depth = 0; token_length(token); token++) {
        if (depth == 0 && (token->ends_statement || token_is(token, "}")))
            break;
        depth += token_is(token, "{") - token_is(token, "}");
    }
    return token;
}

// What is indented under a broken line, or is a block by itself, was meant as part of it. Outside
// any card, so is all up to the next one.
static bool belongs_to(Clause broken, const Token *line) {
    if (ends_clause(line))
        return token_is(line, "{");
    return span_column(line->span) > span_column(broken.first->span) ||
           (broken.level == AT_TOP && !starts_item(line));
}

static const Token *end_of_broken(const Recovery *recovery, Clause clause) {
    bool starts_line = clause.first == recovery->tokens || clause.first[-1].kind == TOKEN_NEWLINE;
    const Token *end = end_of_statement(clause.stop);
    while (starts_line && end->kind == TOKEN_NEWLINE) {
        const Token *next = end;
        while (next->kind == TOKEN_NEWLINE && token_length(next))
            next++;
        if (!token_length(next) || !belongs_to(clause, next))
            break;
        end = end_of_statement(next);
    }
    return end;
}

// The scanner is left as it would be at the end of what is passed over.
static void settle(Parser *parser) {
    forget_scanned(parser->recovery);
    parser->brackets = 0;
    parser->line_goes_on = false;
    if (parser->recovery->in_item)
        parser->braces = 0;
    parser->in_test &= parser->braces > 0;
}

void recover_from(Parser *parser, Span token) {
    Recovery *recovery = parser->recovery;
    recovery->needed = true;
    if (!recovery->tokens)
        return;
    const Token *stop = token_at(recovery, token.start);
    Span item = recovery->unbalanced;
    recovery->in_item = item.start < item.end && token.start >= item.start;
    if (recovery->in_item) {
        if (recovery->scanned.count)
            report_scanned(recovery);
        recovery->resume = item.end;
        recovery->cut_short = true;
        find_next_unbalanced(recovery, token_at(recovery, item.end));
    } else {
        Clause clause = clause_around(parser, stop);
        report_clause(recovery, clause);
        recovery->resume = end_of_broken(recovery, clause)->span.start;
        recovery->cut_short = !stop->ends_statement && !token_is(stop, "}");
        parser->in_test &= clause.level != IN_CARD;
    }
    settle(parser);
}

void recovery_pass_over(Parser *parser, Span token) {
    Recovery *recovery = parser->recovery;
    if (recovery->in_item && recovery->scanned.count && swallows_brace(token))
        report_scanned(recovery);
    settle(parser);
}
