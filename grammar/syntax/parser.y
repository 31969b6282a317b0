/* The grammar. Its actions build a tree and do nothing else. A card's body and an ability's body
   are both lists of statements; the checker says which statements belong where. */

%require "3.6"
%define api.pure full
%define api.prefix {card}
%define api.location.type {Span}
%define parse.error custom
/* So that a mistake is seen before anything is reduced on its account, and loses only its own statement. */
%define lr.type canonical-lr
%define lr.default-reduction consistent
%locations
%expect 0
%param {void *scanner} {Parser *parser}

%code requires {
#include "grammar/syntax/parse.h"
}

%code provides {
int cardlex(CARDSTYPE *value, CARDLTYPE *span, void *scanner);
}

%code {
#include "grammar/syntax/recovery.h"
#include "interp/support/memory.h"

#define YYMALLOC memory_take
#define YYFREE memory_free

// Nesting deeper than this is refused. Real cards stay under 40.
#define YYMAXDEPTH 400

#define YYLLOC_DEFAULT(span, parts, count)                                                         \
    do {                                                                                           \
        (span) = YYRHSLOC(parts, (count) ? 1 : 0);                                                 \
        (span).end = YYRHSLOC(parts, count).end;                                                   \
    } while (0)

#define NODE(span, ...) node_create(parser, span, (Node){__VA_ARGS__})
#define WORD(span, word) NODE(span, NODE_NAME, .text = word)
#define BINARY(span, symbol, a, b) NODE(span, NODE_BINARY, SYMBOL_##symbol, .left = a, .right = b)
#define PREFIX(span, symbol, a) NODE(span, NODE_PREFIX, SYMBOL_##symbol, .right = a)
#define QUALIFIER(span, symbol, a) NODE(span, NODE_QUALIFIER, SYMBOL_##symbol, .right = a)
#define WRITTEN(span) arena_string(parser->arena, (span).source->text + (span).start, (span).end - (span).start)
#define ONE(node) node_list_add((NodeList){0}, node)
#define ADD node_list_add

// A list of one is that node itself.
#define GROUP(span, kind, nodes) ((nodes).first->next ? NODE(span, kind, .list = (nodes).first) : (nodes).first)

static void carderror(const Span *span, void *scanner, Parser *parser, const char *message);
static int next_token(CARDSTYPE *value, Span *span, void *scanner, Parser *parser);
#undef yylex
#define yylex next_token
}

%initial-action { @$ = (Span){.source = parser->source, .line = 1}; }

%union {
    const char *text;
    Symbol symbol;
    Node *node;
    NodeList nodes;
}

%token END 0 "the end of the file"
%token NEWLINE "the end of the line"
%token SKIPPED "the rest of a broken statement"
%token <text> NAME "a word" CALLED_NAME "a word with arguments" STRING "a quoted text"
%token <text> HEADING "`when`, `until` or `repeat`"
%token <node> NUMBER "a number"
%token ABILITY "`ability`" AND "`and`" ANY_NUMBER_OF "`any number of`" ANYWHERE "`anywhere`"
%token BEFORE "`before`" BY "`by`" CAN "`can`" CAN_NOT "`cannot` " CANNOT "`cannot`"
%token CHOOSE "`choose`" DEFINE "`define`" DURING "`during`" EACH "`each`" EITHER "`either`"
%token ELSE "`else`" EXCEPT "`except`" EXPECT "`expect`" FIRST "`first`" FIRST_TIME "`first` " FOR "`for`"
%token GIVEN "`given`" IF "`if`" IN "`in`" INSTEAD_OF "`instead of`" INTERFACE "`interface`"
%token IS "`is`" IS_NOT "`is not`" LESS "`less`" LET "`let`" MAY "`may`" NON "`non`" NOT "`not`"
%token ON "`on`" ONCE_PER "`once per`" OR "`or`" PAY "`pay`" PERSISTENT "`persistent`"
%token TEST "`test`" THEN "`then`" UNLESS "`unless`" UP_TO "`up to`" WHERE "`where`" WHILE "`while`"
%token ALSO_PAY "`also pay`" MORE_THAN "`more than`" ONE_OR_MORE "`1 or more`" TO "`to`"
%token EQUAL "`==`" NOT_EQUAL "`!=`" AT_MOST "`<=`" AT_LEAST "`>=`"
%token '<' "`<`" '>' "`>`" '+' "`+`" '-' "`-`" '*' "`*`" '%' "`%`" '=' "`=`" '.' "`.`" ',' "`,`"
%token '/' "`/`" ':' "`:`" '(' "`(`" ')' "`)`" '[' "`[`" ']' "`]`" '{' "`{`" '}' "`}`"

%precedence LESS
%precedence IF
%left WHERE
%left OR
%left AND
%precedence NOT
%nonassoc EQUAL NOT_EQUAL '<' AT_MOST '>' AT_LEAST IS IS_NOT CAN CAN_NOT
%left '+' '-'
%left '*' '/' '%'
%precedence SIGN

%type <symbol> trigger_kind paid_kind
%type <node> item broken wording signature test_line statement effects action may either choice field conditional
%type <node> ban standing block optional_block otherwise if_you_do condition costs trigger qualifier
%type <node> expression prefixed nonword call postfix argument
%type <nodes> test_lines statements actions alternatives fields events qualifiers
%type <nodes> expressions terms arguments argument_list

%%

file
  : item                                { *parser->items = ADD(*parser->items, $1); }
  | file NEWLINE item                   { *parser->items = ADD(*parser->items, $3); }
  ;

item
  : %empty                              { $$ = NULL; }
  | terms optional_block                { $$ = NODE(@1, NODE_DECLARATION, .text = WRITTEN(@$), .list = $1.first, .body = $2); }
  | DEFINE signature wording block      { $$ = NODE(@2, NODE_DEFINITION, .text = WRITTEN(@$), .left = $2, .right = $3, .body = $4); }
  | DEFINE signature wording '=' expression
                                        { $$ = NODE(@2, NODE_DEFINITION, .text = WRITTEN(@$), .left = $2, .right = $3, .body = $5); }
  | DEFINE signature broken             { $$ = NODE(@2, NODE_DEFINITION, .left = $2, .body = $3); }
  | TEST STRING '{' test_lines '}'      { $$ = NODE(@2, NODE_TEST, .text = $2, .list = $4.first); }
  | broken
  ;

broken
  : error                               { $$ = NODE(@$, NODE_ERROR); yyerrok; }
  | error SKIPPED                       { $$ = NODE(@$, NODE_ERROR); yyerrok; }
  ;

signature
  : NAME                                { $$ = WORD(@1, $1); }
  | call
  ;

call
  : CALLED_NAME '(' arguments ')'       { $$ = NODE(@$, NODE_NAME, .text = $1, .list = $3.first); }
  ;

wording
  : %empty                              { $$ = NULL; }
  | STRING                              { $$ = NODE(@$, NODE_STRING, .text = $1); }
  | STRING STRING                       { $$ = NODE(@1, NODE_STRING, .text = $1, .next = NODE(@2, NODE_STRING, .text = $2)); }
  ;

/* ---- Tests */

test_lines
  : test_line                           { $$ = ONE($1); }
  | test_lines NEWLINE test_line        { $$ = ADD($1, $3); }
  ;

test_line
  : %empty                              { $$ = NULL; }
  | GIVEN block                         { $$ = NODE(@1, NODE_GIVEN, .body = $2); }
  | EXPECT expressions                  { $$ = NODE(@$, NODE_EXPECT, .right = $2.first); }
  | expressions                         { $$ = NODE(@$, NODE_STEP, .list = $1.first); }
  | broken
  ;

/* ---- Statements */

block
  : '{' statements '}'                  { $$ = NODE(@$, NODE_BLOCK, .list = $2.first); }
  ;

optional_block
  : %empty                              { $$ = NULL; }
  | block
  ;

statements
  : statement                           { $$ = ONE($1); }
  | statements NEWLINE statement        { $$ = ADD($1, $3); }
  ;

statement
  : %empty                              { $$ = NULL; }
  | fields                              { $$ = NODE(@$, NODE_FIELDS, .list = $1.first); }
  | effects
  | effects UNLESS postfix PAY costs    { $$ = NODE(@$, NODE_UNLESS, .body = $1, .left = $3, .right = $5); }
  | effects THEN block otherwise        { $$ = NODE(@$, NODE_THEN, .right = $1, .body = $3, .otherwise = $4); }
    | effects ELSE block                  { $$ = NODE(@$, NODE_THEN, .right = $1, .otherwise = $3); }
  | FOR EACH expression block           { $$ = NODE(@3, NODE_EACH, .right = $3, .body = $4); }
  | may
  | postfix may                         { $$ = $2; $$->left = $1; }
  | choice
  | postfix choice                      { $$ = $2; $$->left = $1; }
  | either
  | postfix either                      { $$ = $2; $$->left = $1; }
  | conditional
  | block
  | standing
  | paid_kind costs qualifiers block    { $$ = NODE(@1, NODE_PAID, $1, .right = $2, .list = $3.first, .body = $4); }
  | PERSISTENT action                   { $$ = NODE(@1, NODE_PERSISTENT, .body = $2); }
  | PERSISTENT standing                 { $$ = NODE(@1, NODE_PERSISTENT, .body = $2); }
  | broken
  ;

standing
  : WHILE expression block              { $$ = NODE(@1, NODE_WHILE, .condition = $2, .body = $3); }
  | ban condition                       { $$ = $1; $$->condition = $2; }
    | postfix ban condition               { $$ = $2; $$->left = $1; $$->condition = $3; $$->span = @$; }
  | TO events ALSO_PAY costs            { $$ = NODE(@$, NODE_ADDED_COST, .left = $2.first, .right = $4); }
  | TO events MAY PAY costs FOR expression
                                        { $$ = NODE(@$, NODE_ADDED_COST, .left = $2.first, .right = $5, .otherwise = $7); }
  ;

ban
    : CANNOT events                       { $$ = NODE(@$, NODE_CANNOT, .right = $2.first); }
    | CANNOT events MORE_THAN terms EACH postfix
                                          { $$ = NODE(@$, NODE_CANNOT, .right = $2.first, .list = $4.first, .otherwise = $6); }
    ;

fields
    : field                               { $$ = ONE($1); }
  | fields ',' field                    { $$ = ADD($1, $3); }
  ;

field
  : postfix ':' expression              { $$ = NODE(@$, NODE_LABELLED, .left = $1, .right = $3); }
  ;

effects
  : actions                             { $$ = GROUP(@$, NODE_JOINED, $1); }
  ;

actions
  : action                              { $$ = ONE($1); }
  | actions AND action                  { $$ = ADD($1, $3); }
  ;

action
  : postfix optional_block              { $$ = NODE(@1, NODE_USE, .left = $1, .body = $2); }
  | LET NAME '=' terms                  { $$ = NODE(@2, NODE_LET, .text = $2, .right = GROUP(@4, NODE_PHRASE, $4)); }
  | LET NAME '=' terms WHERE expression {
          Span value = {@4.source, @4.start, @6.end, @4.line};
          $$ = NODE(@2, NODE_LET, .text = $2, .right = BINARY(value, WHERE, GROUP(@4, NODE_PHRASE, $4), $6));
      }
    | FOR expression block { $$ = NODE(@2, NODE_FOR, .right = $2, .body = $3); }
  | HEADING expression condition block  { $$ = NODE(@2, NODE_HEADED, .text = $1, .right = $2, .condition = $3, .body = $4); }
    | HEADING FIRST_TIME expression EACH postfix block { $$ = NODE(@3, NODE_HEADED, .text = $1, .right = $3, .list = QUALIFIER(@5, FIRST, $5), .body = $6); }
    | trigger
    ;

either
  : EITHER alternatives                 { $$ = NODE(@$, NODE_EITHER, .list = $2.first); }
  ;

alternatives
  : effects OR effects                  { $$ = ADD(ONE($1), $3); }
  | alternatives OR effects             { $$ = ADD($1, $3); }
  ;

may
  : MAY effects condition if_you_do otherwise
                                        { $$ = NODE(@1, NODE_MAY, .right = $2, .condition = $3, .body = $4, .otherwise = $5); }
  | MAY block condition if_you_do otherwise
                                        { $$ = NODE(@1, NODE_MAY, .right = $2, .condition = $3, .body = $4, .otherwise = $5); }
  | MAY either                          { $$ = NODE(@1, NODE_MAY, .right = $2); }
  | MAY PAY costs block otherwise       { $$ = NODE(@1, NODE_MAY_PAY, .right = $3, .body = $4, .otherwise = $5); }
  ;

choice
  : CHOOSE block                        { $$ = NODE(@1, NODE_CHOOSE, .body = $2); }
  | CHOOSE expression condition block   { $$ = NODE(@1, NODE_CHOOSE, .right = $2, .condition = $3, .body = $4); }
  ;

conditional
  : IF expression block otherwise       { $$ = NODE(@1, NODE_IF, .condition = $2, .body = $3, .otherwise = $4); }
  ;

condition
  : %empty                              { $$ = NULL; }
  | IF expression                       { $$ = $2; }
  ;

if_you_do
  : %empty                              { $$ = NULL; }
  | THEN block                          { $$ = $2; }
  ;

otherwise
  : %empty                              { $$ = NULL; }
  | ELSE block                          { $$ = $2; }
  | ELSE conditional                    { $$ = $2; }
  ;

costs
  : expressions                         { $$ = NODE(@$, NODE_COSTS, .list = $1.first); }
  | EITHER expression                   { $$ = NODE(@$, NODE_COSTS, SYMBOL_OR, .list = $2); }
  ;

/* ---- Abilities */

paid_kind
  : ABILITY                             { $$ = SYMBOL_ABILITY; }
  | INTERFACE                           { $$ = SYMBOL_INTERFACE; }
  ;

trigger_kind
  : ON                                  { $$ = SYMBOL_ON; }
  | BEFORE                              { $$ = SYMBOL_BEFORE; }
  | INSTEAD_OF                          { $$ = SYMBOL_INSTEAD; }
  ;

trigger
  : trigger_kind events qualifiers block
                                        { $$ = NODE(@2, NODE_TRIGGER, $1, .right = $2.first, .list = $3.first, .body = $4); }
  | trigger_kind FIRST events EACH postfix qualifiers block
                                        { Node *first = QUALIFIER(@5, FIRST, $5);
                                          first->next = $6.first;
                                          $$ = NODE(@3, NODE_TRIGGER, $1, .right = $3.first, .list = first, .body = $7); }
  ;

events
  : postfix                             { $$ = ONE($1); }
  | events OR postfix                   { $$ = ADD($1, $3); }
  ;

qualifiers
  : %empty                              { $$ = (NodeList){0}; }
  | qualifiers qualifier                { $$ = ADD($1, $2); }
  ;

qualifier
  : WHILE expression                    { $$ = QUALIFIER(@$, WHILE, $2); }
  | EXCEPT expression                   { $$ = QUALIFIER(@$, EXCEPT, $2); }
  | ANYWHERE                            { $$ = QUALIFIER(@$, ANYWHERE, NULL); }
  | DURING expression                   { $$ = QUALIFIER(@$, DURING, $2); }
  | IF expression                       { $$ = QUALIFIER(@$, IF, $2); }
  | ONCE_PER postfix                    { $$ = QUALIFIER(@$, ONCE, $2); }
  | BY postfix                          { $$ = QUALIFIER(@$, BY, $2); }
  | BEFORE events                       { $$ = QUALIFIER(@$, BEFORE, $2.first); }
  | LESS expression %prec LESS { $$ = QUALIFIER(@$, DISCOUNT, $2); }
    | LESS expression IF expression       { $$ = QUALIFIER(@$, DISCOUNT, $2); $$->condition = $4; }
  ;

/* ---- Expressions */

expressions
  : expression                          { $$ = ONE($1); }
  | expressions ',' expression          { $$ = ADD($1, $3); }
  ;

expression
  : terms                               { $$ = GROUP(@$, NODE_PHRASE, $1); }
  | expression WHERE expression         { $$ = BINARY(@$, WHERE, $1, $3); }
  | expression OR expression            { $$ = BINARY(@$, OR, $1, $3); }
  | expression AND expression           { $$ = BINARY(@$, AND, $1, $3); }
  | NOT expression                      { $$ = PREFIX(@$, NOT, $2); }
  | expression IS expression            { $$ = BINARY(@$, IS, $1, $3); }
  | expression IS_NOT expression        { $$ = BINARY(@$, IS_NOT, $1, $3); }
  | expression CAN expression           { $$ = BINARY(@$, CAN, $1, $3); }
  | expression CAN_NOT expression       { $$ = BINARY(@$, CANNOT, $1, $3); }
  | expression EQUAL expression         { $$ = BINARY(@$, EQUAL, $1, $3); }
  | expression NOT_EQUAL expression     { $$ = BINARY(@$, NOT_EQUAL, $1, $3); }
  | expression '<' expression           { $$ = BINARY(@$, LESS, $1, $3); }
  | expression AT_MOST expression       { $$ = BINARY(@$, AT_MOST, $1, $3); }
  | expression '>' expression           { $$ = BINARY(@$, GREATER, $1, $3); }
  | expression AT_LEAST expression      { $$ = BINARY(@$, AT_LEAST, $1, $3); }
  | expression '+' expression           { $$ = BINARY(@$, ADD, $1, $3); }
  | expression '-' expression           { $$ = BINARY(@$, SUBTRACT, $1, $3); }
  | expression '*' expression           { $$ = BINARY(@$, MULTIPLY, $1, $3); }
  | expression '/' expression           { $$ = BINARY(@$, DIVIDE, $1, $3); }
    | expression '%' expression           { $$ = BINARY(@$, REMAINDER, $1, $3); }
  | '+' expression %prec SIGN           { $$ = PREFIX(@$, ADD, $2); }
  | '-' expression %prec SIGN           { $$ = PREFIX(@$, SUBTRACT, $2); }
  ;

/* Most of a source is words side by side, so they join `terms` without passing through `postfix`. */
terms
  : NAME                                { $$ = ONE(WORD(@1, $1)); }
  | FIRST                               { $$ = ONE(WORD(@1, "first")); }
  | nonword                             { $$ = ONE($1); }
  | prefixed                            { $$ = ONE($1); }
  | terms NAME                          { $$ = ADD($1, WORD(@2, $2)); }
  | terms nonword                       { $$ = ADD($1, $2); }
  | terms prefixed                      { $$ = ADD($1, $2); }
  ;

prefixed
  : IN postfix                          { $$ = PREFIX(@$, IN, $2); }
  | ON postfix                          { $$ = PREFIX(@$, ON, $2); }
  | NON postfix                         { $$ = PREFIX(@$, NON, $2); }
  | UP_TO postfix                       { $$ = PREFIX(@$, UP_TO, $2); }
  | ANY_NUMBER_OF                       { $$ = PREFIX(@$, ANY_NUMBER, NULL); }
  | ONE_OR_MORE                         { $$ = PREFIX(@$, ONE_OR_MORE, NULL); }
  ;

postfix
  : NAME                                { $$ = WORD(@1, $1); }
  | nonword
  ;

nonword
  : NUMBER
  | STRING                              { $$ = NODE(@$, NODE_STRING, .text = $1); }
  | call
  | postfix '.' signature               { $$ = $3; $$->left = $1; $$->span = @$; }
  | '(' expression ')'                  { $$ = $2; $$->span = @$; }
  | '[' arguments ']'                   { $$ = NODE(@$, NODE_LIST, .list = $2.first); }
  ;

arguments
  : %empty                              { $$ = (NodeList){0}; }
  | argument_list
  | argument_list ','
  ;

argument_list
  : argument                            { $$ = ONE($1); }
  | argument_list ',' argument          { $$ = ADD($1, $3); }
  ;

argument
  : expression
  | field
  ;

%%

// The scanner's next token, leaving out what is left of anything broken.
static int next_unbroken_token(CARDSTYPE *value, Span *span, void *scanner, Parser *parser) {
    Recovery *recovery = parser->recovery;
    if (recovery->cut_short) {
        recovery->cut_short = false;
        return SKIPPED;
    }
    int token;
    while ((token = cardlex(value, span, scanner)) != END && span->start < recovery->resume)
        recovery_pass_over(parser, *span);
    if (token != CARDerror && span->start < recovery->give_up) return token;
    recover_from(parser, *span);
    return CARDerror;
}

// The first reading just stops at a mistake.
static inline int next_token(CARDSTYPE *value, Span *span, void *scanner, Parser *parser) {
    Recovery *recovery = parser->recovery;
    if (recovery->tokens) return next_unbroken_token(value, span, scanner, parser);
    if (recovery->needed) return END;
    int token = cardlex(value, span, scanner);
    recovery->needed = token == CARDerror;
    return token;
}

static int yyreport_syntax_error(const yypcontext_t *context, void *scanner, Parser *parser) {
    (void)scanner, (void)yypcontext_expected_tokens; // Forms say more than a list of tokens does.
    recover_from(parser, *yypcontext_location(context));
    return 0;
}

// Bison calls this only when its stack is full.
static void carderror(const Span *span, void *scanner, Parser *parser, const char *message) {
    (void)scanner, (void)message;
    diagnose(parser->recovery->diagnostics, *span, "too-complex", "this is nested too deeply", "use fewer brackets and blocks inside one another");
}
