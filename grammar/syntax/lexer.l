/* The scanner. It also decides which line ends count: not those inside brackets, after a token
   that needs a sequel, or before `else`. */

%option reentrant bison-bridge bison-locations extra-type="Parser *" prefix="card"
%option 8bit nodefault noyywrap nounput noinput never-interactive batch warn

%top{
#include "grammar/syntax/parse.h"
#include "parser.h"

#define YYSTYPE CARDSTYPE
#define YYLTYPE CARDLTYPE
}

%{
#include "interp/bytecode.h"
#include "interp/memory.h"

#define YY_USER_ACTION *yylloc = advance(yyextra, yytext, yyleng);
#define YY_DECL static int scan(YYSTYPE *yylval_param, YYLTYPE *yylloc_param, yyscan_t yyscanner)

static Span advance(Parser *parser, const char *text, int length);
static bool ends_statement(const Parser *parser);
static int word(Parser *parser, YYSTYPE *value, const char *text, int length, int otherwise);
static int number(Parser *parser, YYSTYPE *value, const char *text, int length);
static int string(Parser *parser, YYSTYPE *value, const char *text, int length);
static int refuse(Parser *parser, const char *message, const char *hint);
%}

blank       [ \t\f]|\xC2\xA0|\xE2\x80[\x82-\x8B\xAF]|\xEF\xBB\xBF
gap         {blank}+
newline     \r\n|\r|\n
name        [A-Za-z_][A-Za-z0-9_]*
open_curly  \xE2\x80\x9C
close_curly \xE2\x80\x9D
uncurled    [^\r\n\xE2]|\xE2[^\x80].|\xE2\x80[^\x9C\x9D]

%%

{gap}                                  |
("//"|#)[^\r\n]*                       ;
{newline}|";"                          if (ends_statement(yyextra)) return NEWLINE;

any{gap}number{gap}of                  return ANY_NUMBER_OF;
also{gap}pay/[^A-Za-z0-9_]             return ALSO_PAY;
1{gap}or{gap}more/[^A-Za-z0-9_]        return ONE_OR_MORE;
to/{blank}*:                           { yylval->text = "to"; return NAME; }
instead{gap}of                         return INSTEAD_OF;
is{gap}not/[^A-Za-z0-9_]               return IS_NOT;
once{gap}per{gap}turn                  return ONCE_PER_TURN;
up{gap}to/[^A-Za-z0-9_]                return UP_TO;
{name}/"("                             return word(yyextra, yylval, yytext, yyleng, CALLED_NAME);
{name}                                 return word(yyextra, yylval, yytext, yyleng, NAME);
[0-9]+                                 return number(yyextra, yylval, yytext, yyleng);

\"([^"\\\r\n]|\\["\\])*\"              return string(yyextra, yylval, yytext + 1, yyleng - 2);
{open_curly}({uncurled}|{open_curly}({uncurled})*{close_curly})*{close_curly} {
                                       return string(yyextra, yylval, yytext + 3, yyleng - 6); }
\"([^"\\\r\n]|\\["\\])*                {
    return refuse(yyextra, "this text is never closed", "end it with `\"` on the same line; a backslash can stand only before `\"` or `\\`"); }

"=="                                   return EQUAL;
"!="                                   return NOT_EQUAL;
"<="                                   return AT_MOST;
">="                                   return AT_LEAST;
\xE2\x88\x92|\xE2\x80\x93              return '-';
[-+*%<>=.,:(){}\[\]]                   return yytext[0];
[\xC0-\xFF][\x80-\xBF]*|.              {
    return refuse(yyextra, "this character has no meaning here", "outside \"double quotes\", write words in plain letters, digits and `_`"); }

%%

enum { IN_CARDS = 1, IN_TESTS = 2, EVERYWHERE = IN_CARDS | IN_TESTS };

static const struct {
    const char *spelling;
    int token;
    int where;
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
};

static Span advance(Parser *parser, const char *text, int length) {
    parser->token = (Span){parser->source, parser->token.end, parser->token.end + (uint32_t)length, parser->line};
    parser->line += text[0] == '\n' || text[0] == '\r';
    return parser->token;
}

static bool ends_statement(const Parser *parser) {
    const char *next = parser->source->text + parser->token.end;
    next += strspn(next, " \t");
    bool before_else = strncmp(next, "else", 4) == 0 && (next[4] == ' ' || next[4] == '{');
    return !parser->brackets && !parser->line_goes_on && !before_else;
}

static int word(Parser *parser, YYSTYPE *value, const char *text, int length, int otherwise) {
    int where = parser->in_test ? IN_TESTS : IN_CARDS;
    for (int i = 0; i < COUNT_OF(KEYWORDS); i++)
        if (same_text(KEYWORDS[i].spelling, text) && KEYWORDS[i].where & where) return KEYWORDS[i].token;
    value->text = arena_string(parser->arena, text, (size_t)length);
    return otherwise;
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

static void track_nesting(Parser *parser, int token) {
    if (token == '(' || token == '[') parser->brackets++;
    if ((token == ')' || token == ']') && parser->brackets) parser->brackets--;
    if (token == '{' || token == '}') parser->brackets = 0;
    if (token == '{' && parser->braces++ == 0) parser->open_brace = parser->token;
    if (token == '}' && parser->braces && --parser->braces == 0) parser->in_test = false;
    if (token == TEST) parser->in_test = true;
}

int cardlex(YYSTYPE *value, YYLTYPE *span, yyscan_t scanner) {
    Parser *parser = yyget_extra(scanner);
    int token = scan(value, span, scanner);
    if (token == END) *span = advance(parser, "", 0);
    track_nesting(parser, token);
    parser->line_goes_on = token == ',' || token == AND || token == OR || token == '=';
    return token;
}

void scan_and_parse(Parser *parser) {
    yyscan_t scanner;
    if (yylex_init_extra(parser, &scanner)) abort();
    yy_scan_bytes(parser->source->text, (int)parser->source->length, scanner);
    cardparse(scanner, parser);
    yylex_destroy(scanner);
}
