/* The scanner. It also decides which line ends count: not those inside brackets, after a token
   that needs a sequel, or before `else`. */

%option reentrant bison-bridge bison-locations extra-type="Parser *" prefix="card"
%option 8bit nodefault noyywrap nounput noinput never-interactive batch warn fast
%option noyyalloc noyyrealloc noyyfree

/* Only the first of several line ends looks past the others for `else`, or a long row of them would
   take quadratic time. */
%s BETWEEN_LINES

%top{
#include "grammar/syntax/parse.h"
#include "parser.h"

#define YYSTYPE CARDSTYPE
#define YYLTYPE CARDLTYPE
}

%{
#include "grammar/syntax/strays.h"
#include "grammar/syntax/tokens.h"
#include "interp/bytecode.h"
#include "interp/support/memory.h"

#define YY_USER_ACTION *yylloc = advance(yyextra, yyleng);
#define YY_DECL static int scan(YYSTYPE *yylval_param, YYLTYPE *yylloc_param, yyscan_t yyscanner)

// Tokens that the parser is never shown.
enum { COMMENT = -10, IDLE_BREAK };

static Span advance(Parser *parser, int length);
static void count_lines(Parser *parser, const char *text);
static int line_break(const Parser *parser);
static int end_line(Parser *parser, bool before_else);
static int phrase(const char *text);
static int word(Parser *parser, YYSTYPE *value, const char *text, int length, int otherwise);
static int heading(Parser *parser, YYSTYPE *value, const char *text, int length);
static int number(Parser *parser, YYSTYPE *value, const char *text, int length);
static int string(Parser *parser, YYSTYPE *value, const char *text, int length);
static int refuse(Parser *parser, const char *message, const char *hint);
static int refuse_stray(Parser *parser, const char *text, int length);
%}

blank       [ \t\f]|\xC2\xA0|\xE2\x80[\x82-\x8B\xAF]|\xEF\xBB\xBF
gap         {blank}+
newline     \r\n|\r|\n
comment     ("//"|#)[^\r\n]*
name        [A-Za-z_][A-Za-z0-9_]*
open_curly  \xE2\x80\x9C
close_curly \xE2\x80\x9D
apostrophe  '|`|\xE2\x80[\x98\x99]|\xC2\xB4
word_end    [^A-Za-z0-9_]
else        {blank}*else{word_end}
sequel      {gap}[A-Za-z0-9_(]
idle_line   {blank}*{comment}?[\r\n]
phrase      1{gap}or{gap}more|also{gap}pay|any{gap}number{gap}of|instead{gap}of|is{gap}not|more{gap}than|once{gap}per|up{gap}to
plain       [^"\\\x00-\x1F\x7F]
straight    [^"\\\r\n]|\\["\\]
uncurled    [^\r\n\xE2]|\xE2[\x81-\xBF][\x80-\xBF]|\xE2\x80[\x80-\x9B\x9E-\xBF]

%%

    BEGIN(yyextra->between_lines ? BETWEEN_LINES : INITIAL);

{gap}                                  ;
{comment}                              return COMMENT;
<INITIAL>\r\n/{idle_line}*{else}       return end_line(yyextra, true);
<INITIAL>[\r\n]/{idle_line}*{else}     return end_line(yyextra, true);
{newline}                              return end_line(yyextra, false);
";"/{else}                             return IDLE_BREAK;
";"                                    return line_break(yyextra);

{phrase}/{word_end}                    return phrase(yytext);
to/{blank}*:                           { yylval->text = "to"; return NAME; }
by/{blank}*:                           { yylval->text = "by"; return NAME; }
when/{sequel}                          return heading(yyextra, yylval, yytext, yyleng);
until/{sequel}                         return heading(yyextra, yylval, yytext, yyleng);
repeat/{sequel}                        return heading(yyextra, yylval, yytext, yyleng);
{name}/"("                             return word(yyextra, yylval, yytext, yyleng, CALLED_NAME);
{name}                                 return word(yyextra, yylval, yytext, yyleng, NAME);
[0-9]+                                 return number(yyextra, yylval, yytext, yyleng);

\"{plain}*\"                           { yylval->text = arena_string(yyextra->arena, yytext + 1, yyleng - 2); return STRING; }
\"{straight}*\"                        return string(yyextra, yylval, yytext + 1, yyleng - 2);
{open_curly}({uncurled}|{open_curly}({uncurled})*{close_curly})*{close_curly} {
                                       return string(yyextra, yylval, yytext + 3, yyleng - 6); }
\"{straight}*                          {
    if (strstr(yytext, "”")) return refuse(yyextra, "this text opens with a straight quote and ends with a curly one", "write `\"` at both ends");
    const char *next = yyextra->source->text + yyextra->token.end;
    if (*next == '\\') return refuse(yyextra, "a backslash in a text can stand only before `\"` or `\\`", "for several lines, give a list: `[\"One.\", \"Two.\"]`; in a path, write `/`");
    return refuse(yyextra, "this text is never closed", "end it with `\"` on the same line"); }
{open_curly}{uncurled}*                {
    if (strchr(yytext, '"')) return refuse(yyextra, "this text opens with a curly quote and ends with a straight one", "write `\"` at both ends");
    return refuse(yyextra, "this curly quote is never closed", "write `\"` at both ends of the text, on the same line"); }
{close_curly}{uncurled}*{close_curly}  |
\xE2\x80\x9E{uncurled}*({open_curly}|{close_curly}) |
\xC2\xAB([^\r\n\xC2]|\xC2[\x80-\xBA\xBC-\xBF])*\xC2\xBB {
    return refuse(yyextra, "these quotation marks cannot hold a text", "write `\"` at both ends"); }
{apostrophe}([^\r\n{}\[\]()"]*{apostrophe})? {
    return refuse(yyextra, "single quotes cannot hold a text", "write `\"` at both ends"); }
"/*"(([^*]|\*+[^*/])*\*+"/")?          {
    count_lines(yyextra, yytext);
    return refuse(yyextra, "`/*` does not start a comment here", "start each line of a comment with `//`"); }

"=="                                   return EQUAL;
"!="                                   return NOT_EQUAL;
"<="                                   return AT_MOST;
">="                                   return AT_LEAST;
\xE2\x88\x92|\xE2\x80\x93              return '-';
[-+*/%<>=.,:(){}\[\]]                   return yytext[0];
[\xC0-\xFF][\x80-\xBF]*|.              return refuse_stray(yyextra, yytext, yyleng);

%%

static const struct {
    const char *spelling;
    int token;
    KeywordScope where;
} KEYWORDS[] = {
    {"and", AND, EVERYWHERE},       {"in", IN, EVERYWHERE},         {"is", IS, EVERYWHERE},
    {"non", NON, EVERYWHERE},       {"not", NOT, EVERYWHERE},       {"on", ON, EVERYWHERE},
    {"or", OR, EVERYWHERE},         {"where", WHERE, EVERYWHERE},   {"test", TEST, EVERYWHERE},

    {"ability", ABILITY, IN_CARDS}, {"anywhere", ANYWHERE, IN_CARDS}, {"before", BEFORE, IN_CARDS},
    {"by", BY, IN_CARDS},           {"cannot", CANNOT, IN_CARDS},   {"choose", CHOOSE, IN_CARDS},
    {"chooses", CHOOSE, IN_CARDS},  {"define", DEFINE, IN_CARDS},   {"during", DURING, IN_CARDS},
    {"each", EACH, IN_CARDS},       {"either", EITHER, IN_CARDS},   {"else", ELSE, IN_CARDS},
    {"except", EXCEPT, IN_CARDS},   {"first", FIRST, IN_CARDS},     {"for", FOR, IN_CARDS},
    {"if", IF, IN_CARDS},           {"interface", INTERFACE, IN_CARDS}, {"less", LESS, IN_CARDS},
    {"let", LET, IN_CARDS},         {"may", MAY, IN_CARDS},         {"pay", PAY, IN_CARDS},
    {"pays", PAY, IN_CARDS},        {"persistent", PERSISTENT, IN_CARDS}, {"then", THEN, IN_CARDS},
    {"to", TO, IN_CARDS},           {"unless", UNLESS, IN_CARDS},   {"while", WHILE, IN_CARDS},

    {"can", CAN, IN_TESTS},         {"cannot", CAN_NOT, IN_TESTS},  {"expect", EXPECT, IN_TESTS},
    {"given", GIVEN, IN_TESTS},

    {"1 or more", ONE_OR_MORE, EVERYWHERE},       {"also pay", ALSO_PAY, EVERYWHERE},
    {"any number of", ANY_NUMBER_OF, EVERYWHERE}, {"instead of", INSTEAD_OF, EVERYWHERE},
    {"is not", IS_NOT, EVERYWHERE},               {"once per", ONCE_PER, EVERYWHERE},
    {"more than", MORE_THAN, EVERYWHERE},
    {"up to", UP_TO, EVERYWHERE},
};

static const struct {
    const char *spelling;
    int token;
} PUNCTUATION[] = {
    {"==", EQUAL}, {"!=", NOT_EQUAL}, {"<=", AT_MOST}, {">=", AT_LEAST}, {"<", '<'}, {">", '>'},
    {"+", '+'}, {"-", '-'}, {"*", '*'}, {"/", '/'}, {"%", '%'}, {"=", '='}, {".", '.'}, {",", ','}, {":", ':'},
    {"(", '('}, {")", ')'}, {"{", '{'}, {"}", '}'}, {"[", '['}, {"]", ']'},
};

const char *keyword_at(int index, KeywordScope *scope) {
    if (index >= COUNT_OF(KEYWORDS)) return NULL;
    *scope = KEYWORDS[index].where;
    return KEYWORDS[index].spelling;
}

Keywords keywords_index(Arena *arena) {
    Keywords keywords = {0};
    for (int i = 0; i < COUNT_OF(KEYWORDS); i++) {
        if (KEYWORDS[i].where & IN_CARDS) name_table_put(&keywords.in_cards, arena, KEYWORDS[i].spelling, KEYWORDS[i].token);
        if (KEYWORDS[i].where & IN_TESTS) name_table_put(&keywords.in_tests, arena, KEYWORDS[i].spelling, KEYWORDS[i].token);
    }
    return keywords;
}

static Span advance(Parser *parser, int length) {
    Span token = {parser->source, parser->token.end, parser->token.end + (uint32_t)length, parser->line};
    return parser->token = token;
}

static void count_lines(Parser *parser, const char *text) {
    for (; *text; text++) parser->line += text[0] == '\n' || (text[0] == '\r' && text[1] != '\n');
}

static int line_break(const Parser *parser) {
    return parser->brackets || parser->line_goes_on ? IDLE_BREAK : NEWLINE;
}

static int end_line(Parser *parser, bool before_else) {
    parser->line++;
    parser->between_lines = true;
    parser->line_goes_on |= before_else;
    return line_break(parser);
}

// Whether the text is the keyword, whatever blanks stand between its words.
static bool spells(const char *text, const char *keyword) {
    for (; *keyword; keyword++) {
        if (*keyword != ' ' && *text++ != *keyword) return false;
        while (*keyword == ' ' && *text && (*text < 'a' || *text > 'z')) text++;
    }
    return !*text;
}

static int phrase(const char *text) {
    int i = 0;
    while (!spells(text, KEYWORDS[i].spelling)) i++;
    return KEYWORDS[i].token;
}

static int word(Parser *parser, YYSTYPE *value, const char *text, int length, int otherwise) {
    int keyword = name_table_find(parser->in_test ? &parser->keywords->in_tests : &parser->keywords->in_cards, text);
    // `choose(...)` gives a value, where `choose { ... }` is a statement.
    bool gives_value = keyword == CHOOSE && otherwise == CALLED_NAME &&
                       (parser->previous == '=' || parser->previous == '.');
    bool is_waived = keyword == ABILITY && parser->previous == '('; // A kind of difference.
    if (keyword == FIRST && parser->previous == HEADING)
        return FIRST_TIME;
    if (keyword != UNSPECIFIED && !gives_value && !is_waived)
        return keyword;
    value->text = arena_string(parser->arena, text, (size_t)length);
    return otherwise;
}

// These words are special only where a statement starts, and so can still be anyone's names.
static int heading(Parser *parser, YYSTYPE *value, const char *text, int length) {
    int after = parser->previous;
    bool starts = after == NEWLINE || after == '{' || after == MAY || after == PERSISTENT;
    return word(parser, value, text, length, starts && parser->braces && !parser->in_test ? HEADING : NAME);
}

// The digits are kept too, as a card's code may start with 0.
static int number(Parser *parser, YYSTYPE *value, const char *text, int length) {
    int parsed = 0;
    for (int i = 0; i < length && parsed <= MAX_AMOUNT; i++) parsed = 10 * parsed + text[i] - '0';
    value->node = node_create(parser, parser->token,
                              (Node){NODE_NUMBER, .number = parsed, .text = arena_string(parser->arena, text, (size_t)length)});
    return NUMBER;
}

static int string(Parser *parser, YYSTYPE *value, const char *text, int length) {
    char *unescaped = arena_allocate(parser->arena, (size_t)length + 1);
    value->text = unescaped;
    for (int i = 0; i < length; i++) {
        if (text[i] == '\\' && i + 1 < length) i++;
        if ((unsigned char)text[i] < ' ' || text[i] == 0x7F)
            return refuse(parser, "this text holds a control character", "use ordinary spaces inside text");
        *unescaped++ = text[i];
    }
    return STRING;
}

static int refuse(Parser *parser, const char *message, const char *hint) {
    diagnose(parser->diagnostics, parser->token, "syntax", message, hint);
    parser->brackets = 0;
    return CARDerror;
}

static int refuse_stray(Parser *parser, const char *text, int length) {
    Text message = {0};
    Text hint = {0};
    describe_stray(text, length, &message, &hint);
    int token = refuse(parser, message.bytes, hint.bytes);
    text_destroy(&message);
    text_destroy(&hint);
    return token;
}

static inline void track_nesting(Parser *parser, int token) {
    parser->between_lines &= token == NEWLINE;
    parser->line_goes_on = false;
    parser->previous = token;
    switch (token) {
    case '(':
    case '[': parser->brackets++; break;
    case ')':
    case ']': parser->brackets -= parser->brackets > 0; break;
    case '{':
        parser->brackets = 0;
        parser->braces++;
        break;
    case '}':
        parser->brackets = 0;
        if (parser->braces && --parser->braces == 0) parser->in_test = false;
        break;
    case TEST: parser->in_test = true; break;
    case ',':
    case '=':
    case AND:
    case OR: parser->line_goes_on = true; break;
    }
}

// The tests of built-in cards are most of their text, and were checked when they were built in.
int cardlex(YYSTYPE *value, YYLTYPE *span, yyscan_t scanner) {
    Parser *parser = yyget_extra(scanner);
    for (;;) {
        int token = scan(value, span, scanner);
        if (token == COMMENT || token == IDLE_BREAK) continue;
        if (token == END) *span = advance(parser, 0);
        bool of_test = parser->in_test || token == TEST;
        track_nesting(parser, token);
        if (token == END || !of_test || !parser->source->built_in || !parser->source->beside) return token;
    }
}

void *yyalloc(size_t size, yyscan_t scanner) {
    return yyrealloc(NULL, size, scanner);
}

void *yyrealloc(void *block, size_t size, yyscan_t scanner) {
    (void)scanner;
    return memory_retake(block, size);
}

void yyfree(void *block, yyscan_t scanner) {
    (void)scanner;
    memory_free(block);
}

static yyscan_t scanner_create(Parser *parser) {
    yyscan_t scanner;
    yylex_init_extra(parser, &scanner);
    yy_scan_bytes(parser->source->text, (int)parser->source->length, scanner);
    return scanner;
}

void scan_and_parse(Parser *parser) {
    yyscan_t scanner = scanner_create(parser);
    cardparse(scanner, parser);
    yylex_destroy(scanner);
}

static Token classify(int token, Span span, const char *text) {
    switch (token) {
    case NAME:
    case CALLED_NAME: return (Token){TOKEN_NAME, span, .called = token == CALLED_NAME};
    case HEADING: return (Token){TOKEN_KEYWORD, span, text[0] == 'w' ? "when" : text[0] == 'u' ? "until" : "repeat"};
    case NUMBER: return (Token){TOKEN_NUMBER, span};
    case STRING: return (Token){TOKEN_STRING, span};
    case COMMENT: return (Token){TOKEN_COMMENT, span};
    case NEWLINE:
    case IDLE_BREAK:
        if (text[0] == ';') return (Token){TOKEN_PUNCTUATION, span, ";", .ends_statement = token == NEWLINE};
        return (Token){TOKEN_NEWLINE, span, .ends_statement = token == NEWLINE};
    }
    for (int i = 0; i < COUNT_OF(PUNCTUATION); i++)
        if (PUNCTUATION[i].token == token) return (Token){TOKEN_PUNCTUATION, span, PUNCTUATION[i].spelling};
    for (int i = 0; i < COUNT_OF(KEYWORDS); i++)
        if (spells(text, KEYWORDS[i].spelling)) return (Token){TOKEN_KEYWORD, span, KEYWORDS[i].spelling};
    return (Token){TOKEN_ERROR, span};
}

Token *tokens_scan(const Source *source, int *count) {
    Arena arena = {0};
    Diagnostics unheard = {0};
    Keywords keywords = keywords_index(&arena);
    Parser parser = {source, &arena, &unheard, &keywords, .token = {.source = source}, .line = 1};
    yyscan_t scanner = scanner_create(&parser);
    Token *tokens = NULL;
    *count = 0;
    YYSTYPE value;
    Span span;
    for (int token; (token = scan(&value, &span, scanner)) != END;) {
        APPEND(tokens, *count, classify(token, span, yyget_text(scanner)));
        if (token != COMMENT && token != IDLE_BREAK) track_nesting(&parser, token);
    }
    yylex_destroy(scanner);
    diagnostics_destroy(&unheard);
    arena_destroy(&arena);
    return tokens;
}
