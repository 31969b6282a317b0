// Descriptions of cards and servers, as in `rezzed barrier`, `non agenda card in rd` or `central`.
// Each keeps track of the zones that a card fitting it could be in.
#include "grammar/check/unknown.h"

static Type subject_of(Type filter) {
    return filter == TYPE_CARD_FILTER ? TYPE_CARD : TYPE_SERVER;
}

static ZoneSet zones_of_side(Side side) {
    ZoneSet zones = 0;
    for (CardType type = 0; type < CARD_TYPE_COUNT; type++)
        if (type == IDENTITY || side_of_type(type) == side)
            zones |= zones_open_to(type, side);
    return zones;
}

ZoneSet check_zones(Checker *checker, const Node *node) {
    if (!descend(checker, node->span))
        return 0;
    ZoneSet zones;
    if (node_is(node, NODE_BINARY, SYMBOL_OR)) {
        ZoneSet left = check_zones(checker, node->left);
        ZoneSet right = check_zones(checker, node->right);
        zones = left && right ? left | right : 0;
    } else {
        zones = check_value(checker, node, TYPE_PILE)->zones;
    }
    ascend(checker, NULL);
    return zones;
}

static Term *in_zones(Checker *checker, Span span, ZoneSet zones) {
    return TERM(checker, span, zones ? TERM_IN : TERM_ERROR, .zones = zones, .located = true);
}

// The prelude's definitions hide no adjective: `flipped` is both.
static int first_adjective(const Checker *checker, const Node *node) {
    return is_own_word(checker, node, NAME_KEYWORD)
               ? first_row(checker, QUERIES, node)
               : name_table_find(&checker->rows[QUERIES].first, node->text);
}

static Term *find_adjective(Checker *checker, const Node *node, Type filter) {
    for (int row = first_adjective(checker, node); row != UNSPECIFIED;
         row = checker->rows[QUERIES].next[row]) {
        const Word *word = word_at(QUERIES, row);
        if (!word->describes || word->parameters[0].type != subject_of(filter))
            continue;
        ZoneSet zones = word->zones ? word->zones : ZONES_ALL;
        require_situation(checker, node->span, word->name, word->needs);
        return TERM(checker, node->span, TERM_WORD, .word = word, .value = row, .zones = zones,
                    .located = !(zones & ~ZONES_HOSTING) || word->flags & LOCATES);
    }
    return NULL;
}

static Term *of_kind(Checker *checker, Term *kind) {
    return failed(kind) ? kind
                        : TERM(checker, kind->span, TERM_OF_KIND, .left = kind, .zones = ZONES_ALL);
}

static Term *find_subtype(Checker *checker, const Node *node, const char *word) {
    int found = find_declared(checker, node->span, NAME_SUBTYPE, word);
    return found == UNSPECIFIED
               ? NULL
               : TERM(checker, node->span, TERM_SUBTYPE, .value = found, .zones = ZONES_ALL);
}

static Term *find_card_trait(Checker *checker, const Node *node, const char *word) {
    int found = find_word(word, CARD_TYPE_WORDS, CARD_TYPE_COUNT);
    if (found != UNSPECIFIED)
        return TERM(checker, node->span, TERM_TYPE, .value = found,
                    .zones = zones_open_to((CardType)found, side_of_type((CardType)found)));
    found = find_word(word, SIDE_WORDS, SIDE_COUNT);
    if (found != UNSPECIFIED)
        return TERM(checker, node->span, TERM_OWNER, .value = found,
                    .zones = zones_of_side((Side)found));
    found = find_zone(word);
    if (found != UNSPECIFIED)
        return in_zones(checker, node->span, (ZoneSet)BIT(found));
    Term *subtype = find_subtype(checker, node, word);
    found = subtype ? UNSPECIFIED : find_declared(checker, node->span, NAME_FACTION, word);
    return found == UNSPECIFIED ? subtype
                                : of_kind(checker, constant(checker, node->span, TYPE_KIND,
                                                            kind_of(KIND_FACTION, found)));
}

// `programs` reads better than `program` after a 2.
static Term *find_card_noun(Checker *checker, const Node *node) {
    Term *trait = find_card_trait(checker, node, node->text);
    size_t last = strlen(node->text) - 1;
    if (trait || node->text[last] != 's')
        return trait;
    return find_card_trait(checker, node, arena_string(checker->arena, node->text, last));
}

// The set's own words come first, so that no new built-in one can change what its cards mean.
static Term *find_named_trait(Checker *checker, const Node *node, Type filter) {
    bool of_cards = filter == TYPE_CARD_FILTER;
    if (of_cards && is_own_word(checker, node, NAME_SUBTYPE))
        return find_subtype(checker, node, node->text);
    if (is_own_word(checker, node, NAME_KEYWORD) && would_pass(checker, node, subject_of(filter)))
        return NULL;
    Term *adjective = find_adjective(checker, node, filter);
    return adjective || !of_cards ? adjective : find_card_noun(checker, node);
}

// What a name stands for among the traits of a card: a card, some cards or a kind.
static Type type_named(Checker *checker, const Node *node, const Binding *binding) {
    int row = binding ? UNSPECIFIED : first_row(checker, QUERIES, node);
    Type type = binding                                ? binding->variable->type
                : row != UNSPECIFIED                   ? word_at(QUERIES, row)->result
                : would_pass(checker, node, TYPE_KIND) ? TYPE_KIND
                                                       : TYPE_CARD;
    return type == TYPE_KIND || (type == TYPE_CARDS && binding) ? type : TYPE_CARD;
}

// One particular card or server, or the cards that `let` has named.
static Term *check_exactly(Checker *checker, const Node *node, Type filter) {
    if (is_bare_name(node) && !find_binding(checker, node) &&
        !is_vocabulary(checker, QUERIES, node) && !is_name(node, "it") &&
        !would_pass(checker, node, subject_of(filter)))
        return report_unknown_value(checker, node, filter);
    const Binding *binding = find_binding(checker, node);
    Type type = filter == TYPE_CARD_FILTER ? type_named(checker, node, binding) : TYPE_SERVER;
    Term *value = check_value(checker, node, type);
    if (type == TYPE_KIND)
        return of_kind(checker, value);
    return failed(value) ? value
                         : TERM(checker, node->span, TERM_EXACTLY, .left = value,
                                .zones = value->zones, .located = true);
}

static Term *check_trait(Checker *checker, const Node *node, Type filter);

static Term *relation(Checker *checker, const Node *node, Term fields) {
    if (failed(fields.left) || failed(fields.right))
        return TERM(checker, node->span, TERM_ERROR);
    return term_create(checker, node->span, fields);
}

static Term *check_at(Checker *checker, const Node *node, const Node *server, ZoneSet zones) {
    return relation(checker, node,
                    (Term){TERM_AT, .zones = zones, .located = true,
                           .right = check_value(checker, server, TYPE_SERVER_FILTER)});
}

// `on this`, or `on rezzed ice`.
static Term *check_on(Checker *checker, const Node *node) {
    Term on = {TERM_ON, .zones = BIT(ZONE_RIG) | BIT(ZONE_HOSTED) | BIT(ZONE_GUEST),
               .located = true};
    if (!checker->card || checker->card->printed.side == CORP)
        on.zones |= BIT(ZONE_ROOT);
    if (!would_pass(checker, node->right, TYPE_CARD) &&
        would_pass(checker, node->right, TYPE_CARD_FILTER))
        on.right = check_value(checker, node->right, TYPE_CARD_FILTER);
    else
        on.left = check_value(checker, node->right, TYPE_CARD);
    return relation(checker, node, on);
}

static Term *check_copy(Checker *checker, const Node *node) {
    if (node->list->kind == NODE_STRING && !checker->test) {
        Term *title = check_value(checker, node->list, TYPE_TITLE);
        title->zones = ZONES_ALL;
        return title;
    }
    Term *card = check_value(checker, node->list, TYPE_CARD);
    Term *definition = own_word(checker, node->span, QUERY_DEFINITION, TYPE_NUMBER, card);
    return failed(card)
               ? card
               : TERM(checker, node->span, TERM_COPY, .zones = ZONES_ALL, .right = definition);
}

static bool is_call(const Node *node, const char *name) {
    return node->kind == NODE_NAME && same_text(node->text, name) && !node->left && node->list &&
           !node->list->next;
}

// `in hq`, `in hq.root`, `in this.server`, or `in` a name for some cards.
static Term *check_in(Checker *checker, const Node *node) {
    const Node *place = node->right;
    Names names = checker->place.names;
    const Binding *binding = find_binding(checker, follow_parameters(checker, place));
    checker->place.names = names;
    if (place->kind == NODE_NAME && place->left && !place->list && same_text(place->text, "root"))
        return check_at(checker, node, place->left, BIT(ZONE_ROOT));
    if (!would_pass(checker, place, TYPE_ZONES) && would_pass(checker, place, TYPE_SERVER_FILTER))
        return check_at(checker, node, place, BIT(ZONE_ROOT) | BIT(ZONE_ICE));
    if (binding ? binding->variable != NULL : place->kind == NODE_NAME && place->list)
        return relation(checker, node,
                        (Term){TERM_AMONG, .zones = ZONES_ALL, .located = true,
                               .left = check_value(checker, place, TYPE_CARDS)});
    return in_zones(checker, node->span, check_zones(checker, place));
}

static Term *check_prefixed(Checker *checker, const Node *node, Type filter) {
    if (node->symbol == SYMBOL_IN && filter == TYPE_CARD_FILTER)
        return check_in(checker, node);
    if (node->symbol == SYMBOL_ON && filter == TYPE_CARD_FILTER)
        return check_on(checker, node);
    if (node->symbol != SYMBOL_NON)
        return report_mismatch(checker, node, filter);
    Term *trait = check_trait(checker, node->right, filter);
    return failed(trait) ? trait
                         : TERM(checker, node->span, TERM_NOT, .left = trait, .zones = ZONES_ALL);
}

static Term *check_title_trait(Checker *checker, const Node *node) {
    if (!checker->test)
        return report(checker, node->span, "title-in-rules",
                      "a card's rules cannot name a title\nuse `this` for this copy, or "
                      "`copy_of(\"Title\")` for any card of that name");
    const CardTree *card = check_title(checker, node);
    return TERM(checker, node->span, card ? TERM_TITLE : TERM_ERROR, .card = card,
                .zones = ZONES_ALL);
}

static Term *check_resolved_trait(Checker *checker, const Node *node, Type filter) {
    Term *trait = NULL;
    switch (node->kind) {
    case NODE_PREFIX: return check_prefixed(checker, node, filter);
    case NODE_PHRASE:
    case NODE_BINARY: return check_value(checker, node, filter);
    case NODE_STRING:
        return filter == TYPE_CARD_FILTER ? check_title_trait(checker, node)
                                          : report_mismatch(checker, node, filter);
    case NODE_NAME:
        if (filter == TYPE_CARD_FILTER && is_call(node, "protecting"))
            return check_at(checker, node, node->list, BIT(ZONE_ICE));
        if (filter == TYPE_CARD_FILTER && is_call(node, "copy_of"))
            return check_copy(checker, node);
        if (is_bare_name(node) && !find_binding(checker, node) && !find_label(checker, node->text))
            trait = find_named_trait(checker, node, filter);
        return trait ? trait : check_exactly(checker, node, filter);
    default: return report_mismatch(checker, node, filter);
    }
}

static Term *check_trait(Checker *checker, const Node *node, Type filter) {
    return check_followed(checker, node, filter, check_resolved_trait);
}

// These only make a description read well.
static bool is_filler(Checker *checker, const Node *node, Type filter) {
    const char *word = word_of(checker, node);
    if (filter == TYPE_CARD_FILTER)
        return same_text(word, "card") || same_text(word, "cards");
    return same_text(word, "server") || same_text(word, "any");
}

static void add_trait(Term *description, Term *trait) {
    Term **end = &description->list;
    while (*end)
        end = &(*end)->next;
    *end = trait->kind == TERM_DESCRIPTION ? trait->list : trait;
    description->zones &= trait->zones;
    description->located |= trait->located;
}

Term *check_traits(Checker *checker, Span span, const Node *first, const Node *end, Type type) {
    Term *description = TERM(checker, span, TERM_DESCRIPTION, type, .zones = ZONES_ALL);
    for (const Node *node = first; node != end; node = node->next) {
        if (is_filler(checker, node, type)) {
            description->says_card = true;
            continue;
        }
        if (node == first && checker->place.in_trigger &&
            node_is(node, NODE_PREFIX, SYMBOL_ONE_OR_MORE)) {
            description->one_or_more = true;
            continue;
        }
        Term *trait = check_trait(checker, node, type);
        if (failed(trait))
            return trait;
        add_trait(description, trait);
    }
    if (type == TYPE_CARD_FILTER && !description->zones)
        return report(checker, span, "never-fits",
                      "no card can be all of these at once\nfor one or the other, write `(program "
                      "or hardware)`");
    return description;
}

Term *add_where(Checker *checker, Term *description, const Node *condition) {
    if (failed(description))
        return description;
    Names names = checker->place.names;
    Term *where = TERM(checker, condition->span, TERM_WHERE, .zones = ZONES_ALL);
    where->variable = bind_variable(checker, "it", (Variable){subject_of(description->type)});
    where->condition = check_value(checker, condition, TYPE_CONDITION);
    checker->place.names = names;
    add_trait(description, where);
    return failed(where->condition) ? where->condition : description;
}

static Term *check_alternatives(Checker *checker, const Node *node, Type type) {
    Term *left = check_value(checker, node->left, type);
    Term *right = check_value(checker, node->right, type);
    if (failed(left) || failed(right))
        return failed(left) ? left : right;
    left->next = right;
    Term *description = TERM(checker, node->span, TERM_DESCRIPTION, type, .zones = ZONES_ALL);
    add_trait(description, TERM(checker, node->span, TERM_ONE_OF, .list = left,
                                .zones = left->zones | right->zones,
                                .located = left->located && right->located));
    return description;
}

Term *check_description(Checker *checker, const Node *node, Type type) {
    if (node_is(node, NODE_BINARY, SYMBOL_WHERE))
        return add_where(checker, check_value(checker, node->left, type), node->right);
    if (node_is(node, NODE_BINARY, SYMBOL_OR))
        return check_alternatives(checker, node, type);
    if (node->kind == NODE_BINARY)
        return report_mismatch(checker, node, type);
    if (node->kind == NODE_PHRASE)
        return check_traits(checker, node->span, node->list, NULL, type);
    return check_traits(checker, node->span, node, node->next, type);
}

bool require_located(Checker *checker, const Term *description) {
    if (!description->located)
        report(checker, description->span, "missing-zone",
               "say where these cards are\nadd `installed`, or a zone such as `in hq`");
    return description->located;
}

unsigned possible_types(const Term *description) {
    const unsigned any = BIT(CARD_TYPE_COUNT) - 1;
    if (description->kind == TERM_TYPE)
        return (unsigned)BIT(description->value);
    if (description->kind == TERM_NOT && description->left->kind == TERM_TYPE)
        return any & ~possible_types(description->left);
    unsigned types = description->kind == TERM_ONE_OF ? 0 : any;
    FOR_EACH (part, description->list)
        types = description->kind == TERM_ONE_OF ? types | possible_types(part)
                                                 : types & possible_types(part);
    return types;
}

bool could_be_owned_by(const Term *description, Side side) {
    FOR_EACH (trait, description->list)
        if (trait->kind == TERM_OWNER && trait->value != (int)side)
            return false;
    for (CardType type = AGENDA; type < CARD_TYPE_COUNT; type++)
        if (side_of_type(type) == side && possible_types(description) & BIT(type) &&
            description->zones & zones_open_to(type, side))
            return true;
    return false;
}

static bool turns_on_face(const Term *trait, ZoneSet hidden);

typedef struct {
    const Variable *card;
    ZoneSet hidden;
    bool pries, sees;
} Inquiry;

static void note_inquiry(const Term *term, void *context) {
    Inquiry *inquiry = context;
    const Term *subject = term->kind == TERM_IS     ? term->left
                          : term->kind == TERM_WORD ? term->arguments[0]
                                                    : NULL;
    if (!subject || subject->kind != TERM_VARIABLE || subject->variable != inquiry->card)
        return;
    inquiry->pries |= term->kind == TERM_IS ? turns_on_face(term->right, inquiry->hidden)
                                            : term->word->flags & OF_THE_FACE;
    inquiry->sees |=
        term_uses(term, QUERIES, QUERY_IS_REZZED) || term_uses(term, QUERIES, QUERY_IS_FACEUP);
}

// Anyone can tell whether a card in a server is ice, and that an installed Runner card is not. A
// game that was stored may have a card that asks more in its `where`, and must still open.
static bool turns_on_face(const Term *trait, ZoneSet hidden) {
    if (trait->kind == TERM_NOT)
        return turns_on_face(trait->left, hidden);
    FOR_EACH (part, trait->list)
        if (turns_on_face(part, hidden & part->zones))
            return true;
    if (trait->kind == TERM_TYPE)
        return hidden & ~(trait->value == ICE ? ZONES_IN_SERVERS : BIT(ZONE_ICE) | BIT(ZONE_GUEST));
    Inquiry inquiry = {trait->variable, hidden};
    if (trait->kind == TERM_WHERE && !trait->span.source->kept)
        term_walk(trait->condition, note_inquiry, &inquiry);
    return hidden &&
           (trait->kind == TERM_SUBTYPE || trait->kind == TERM_COPY || trait->kind == TERM_TITLE ||
            trait->kind == TERM_OF_KIND || (inquiry.pries && !inquiry.sees));
}

bool require_visible(Checker *checker, const Term *description, Side viewer) {
    ZoneSet hidden =
        ZONES_DECKS | BIT(hand_of(opponent(viewer))) | (viewer == RUNNER ? BIT(ZONE_ARCHIVES) : 0);
    // A subtype alone, as in `installed icebreaker`, is taken to be of the viewer's own cards.
    if (viewer == RUNNER && !zone_in(ZONE_RIG, description->zones))
        hidden |= ZONES_IN_SERVERS;
    FOR_EACH (trait, description->list)
        if (trait->kind == TERM_EXACTLY || trait->kind == TERM_AMONG ||
            (trait->kind == TERM_WORD && trait->word->flags & LOCATES) ||
            term_is_word(trait, QUERIES, QUERY_IS_REZZED) ||
            term_is_word(trait, QUERIES, QUERY_IS_ACTIVE) ||
            term_is_word(trait, QUERIES, QUERY_IS_FACEUP))
            hidden = 0;
    if (checker->test || !turns_on_face(description, hidden & description->zones))
        return true;
    report(checker, description->span, "hidden-cards",
           "%s cannot see what those cards are\n"
           "add `rezzed` or `faceup`; or reveal them first, with `let shown = reveal(...)`, and "
           "describe `shown`",
           SIDE_NAMES[viewer]);
    return false;
}
