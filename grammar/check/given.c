// The position that a test starts from.
#include "grammar/check/unknown.h"

enum { MAX_PLACEMENTS = 242 }; // What a game can hold.

// ---- Placing cards

typedef struct {
    Placement placement;
    const char *label;
    const Node *host;
} Placing;

typedef struct {
    Checker *checker;
    TestCase *test;
    const Node **hosts; // Of each placement. Found last, as a host may be listed after its guest.
    const Node **keys;
    int key_count;
} Given;

static const Node *read_counters(Checker *checker, const Node *number, Placement *placement) {
    const Node *kind = number ? number->next : NULL;
    bool credits = is_name(kind, "credit") || is_name(kind, "credits");
    const Node *last = credits || !kind ? kind : kind->next;
    int slot = 0;
    while (slot < MAX_PLACED_COUNTERS && placement->counters[slot].amount)
        slot++;
    if (!last || number->kind != NODE_NUMBER || slot == MAX_PLACED_COUNTERS ||
        !(credits || is_name(last, "counter") || is_name(last, "counters")))
        return NULL;
    placement->counters[slot].kind =
        credits ? COUNTER_CREDIT : check_value(checker, kind, TYPE_COUNTER_KIND)->value;
    placement->counters[slot].amount = number->number;
    return last;
}

// Returns the last term that it used, or NULL if it makes no sense.
static const Node *read_detail(Checker *checker, const Node *term, Placing *item) {
    if (is_name(term, "with"))
        return read_counters(checker, term->next, &item->placement);
    if (node_is(term, NODE_PREFIX, SYMBOL_ON)) {
        item->host = term->right;
        return term;
    }
    if (!is_name(term, "as") || !is_bare_name(term->next))
        return NULL;
    item->label = term->next->text;
    return term->next;
}

// [rezzed | faceup | facedown | flipped] "Title" [with 2 virus counters] [on HOST] [as label]
static bool read_item(Checker *checker, const Node *node, Placing *item) {
    const Node *term = node->kind == NODE_PHRASE ? node->list : node;
    const Node *end = node->kind == NODE_PHRASE ? NULL : node->next;
    bool faceup = is_name(term, "rezzed") || is_name(term, "faceup");
    bool facedown = is_name(term, "facedown");
    item->placement.faceup = faceup || (item->placement.zone == ZONE_HOSTED && !facedown);
    item->placement.facedown = facedown;
    item->placement.flipped =
        is_name(term, "flipped") && zone_in(item->placement.zone, ZONES_HOSTING);
    item->placement.faceup |= item->placement.flipped;
    if (term->next != end && (faceup || facedown || item->placement.flipped))
        term = term->next;
    const Node *title = term->kind == NODE_STRING ? term : NULL;
    while (title && term && term->next != end)
        term = read_detail(checker, term->next, item);
    if (!title || !term) {
        report(checker, node->span, "wrong-position", "expected a card to place\n%s",
               title ? "after its title can come `with 2 advancement counters`, `with 3 credits`, "
                       "`on HOST` and `as label`"
               : term->kind == NODE_NUMBER
                   ? "several copies are written `3 * \"Title\"`"
                   : "write its title in double quotes, as in `rezzed \"Title\"`");
        return false;
    }
    const CardTree *card = check_title(checker, title);
    if (card)
        item->placement.definition = (DefinitionId)card->id;
    return card;
}

static void note_stock(Checker *checker, const Placement *placement) {
    CardTree *card = checker->program->cards[placement->definition];
    for (int slot = 0; slot < MAX_PLACED_COUNTERS; slot++)
        if (placement->counters[slot].amount)
            card->stocked[placement->counters[slot].kind] = true;
}

static void place(Given *given, const Node *node, Zone zone, Server server) {
    Checker *checker = given->checker;
    Position *position = &given->test->position;
    bool repeated = node_is(node, NODE_BINARY, SYMBOL_MULTIPLY) && node->left->kind == NODE_NUMBER;
    int copies = repeated ? node->left->number : 1;
    Placing item = {.placement = {.zone = zone, .server = server}};
    if (!read_item(checker, repeated ? node->right : node, &item))
        return;
    if (copies > MAX_PLACEMENTS - position->card_count) {
        report(checker, node->span, "out-of-range",
               "this is more cards than a game can hold\na position can have %d", MAX_PLACEMENTS);
    } else if (item.label && (copies > 1 || find_label(checker, item.label))) {
        report(checker, node->span, "duplicate-name",
               "the label `%s` would name more than one card\ngive each copy a label of its own",
               item.label);
    } else if (copies) {
        note_stock(checker, &item.placement);
        for (; copies > 0; copies--, position->card_count++) {
            checker->labels[position->card_count] = item.label;
            given->hosts[position->card_count] = item.host;
            position->cards[position->card_count] = item.placement;
        }
    }
}

// Ice is written in the order that the Runner meets it, and placed from the inside out.
static void place_all(Given *given, const Node *node, Zone zone, Server server) {
    if (node->kind != NODE_LIST) {
        place(given, node, zone, server);
        return;
    }
    const Node *items[MAX_PLACEMENTS + 1];
    int count = 0;
    for (const Node *item = node->list; item && count < COUNT_OF(items); item = item->next)
        items[count++] = item;
    for (int i = 0; i < count; i++)
        place(given, items[zone == ZONE_ICE ? count - 1 - i : i], zone, server);
}

// ---- Keys

static inline bool is_key(const Node *key, const char *owner, const char *name) {
    return key->kind == NODE_NAME && !key->list && !owner == !key->left &&
           same_text(key->text, name) && (!owner || is_name(key->left, owner));
}

static int *number_for(TestCase *test, const Node *key) {
    Position *position = &test->position;
    if (is_key(key, NULL, "clicks"))
        return &position->clicks;
    if (is_key(key, "corp", "credits"))
        return &position->credits[CORP];
    if (is_key(key, "runner", "credits"))
        return &position->credits[RUNNER];
    if (is_key(key, "runner", "tags"))
        return &position->tags;
    if (is_key(key, "runner", "core_damage"))
        return &position->core_damage;
    if (is_key(key, "corp", "bad_publicity"))
        return &position->bad_publicity;
    return is_key(key, NULL, "points_to_win") ? &test->points_to_win : NULL;
}

static bool read_pile(Given *given, const Node *key, const Node *value) {
    const Node *owner = key->left ? key->left : key;
    if (key->kind != NODE_NAME || !is_bare_name(owner))
        return false;
    int zone = key->left ? UNSPECIFIED : find_zone(key->text);
    int server = zone == UNSPECIFIED ? find_server(given->checker, owner->text) : UNSPECIFIED;
    if (key->left)
        zone = server == UNSPECIFIED          ? UNSPECIFIED
               : same_text(key->text, "ice")  ? ZONE_ICE
               : same_text(key->text, "root") ? ZONE_ROOT
                                              : UNSPECIFIED;
    else if (server >= FIRST_REMOTE)
        zone = ZONE_ROOT;
    else if (find_player(given->checker, key->text) != UNSPECIFIED)
        zone = ZONE_PLAY;
    if (zone != UNSPECIFIED)
        place_all(given, value, (Zone)zone,
                  zone_in((Zone)zone, ZONES_IN_SERVERS) ? (Server)server : NO_SERVER);
    return zone != UNSPECIFIED;
}

static void report_key(Checker *checker, const Node *key) {
    static const char *const KEYS[] = {"turn",
                                       "clicks",
                                       "corp.credits",
                                       "runner.credits",
                                       "runner.tags",
                                       "runner.core_damage",
                                       "corp.bad_publicity",
                                       "points_to_win",
                                       "hq_access",
                                       "remote1",
                                       "remote1.ice"};
    const char *typed = arena_string(checker->arena, key->span.source->text + key->span.start,
                                     key->span.end - key->span.start);
    const char *advice = advice_for_word(key->kind == NODE_NAME ? key->text : "", OF_ZONES);
    Suggestion suggestion = {.typed = typed};
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        suggestion_consider(&suggestion, KEYS[i]);
    for (int zone = 0; zone < ZONE_COUNT; zone++)
        if (ZONE_NAMES[zone].word)
            suggestion_consider(&suggestion, ZONE_NAMES[zone].word);
    if (suggestion.nearest && !advice)
        report(checker, key->span, "wrong-position",
               "a position has no such part\ndid you mean `%s`?", suggestion.nearest);
    else
        report(checker, key->span, "wrong-position", "a position has no such part\n%s",
               advice ? advice
                      : "it has `turn`, `clicks`, `corp`, `runner`, `corp.credits`, "
                        "`runner.credits`, `runner.tags`, zones such as `grip` and `rig`, and "
                        "servers such as `remote1`, `hq.ice` and `rd.root`");
}

static void read_field(Given *given, const Node *key, const Node *value) {
    Checker *checker = given->checker;
    TestCase *test = given->test;
    int *number = number_for(test, key);
    if (number) {
        if (value->kind == NODE_NUMBER && value->number <= MAX_AMOUNT)
            *number = value->number;
        else
            report_mismatch(checker, value, TYPE_NUMBER);
    } else if (is_key(key, NULL, "turn") && is_name(value, "setup")) {
        test->position.setup = true;
        test->position.active = CORP;
    } else if (is_key(key, NULL, "turn")) {
        test->position.active = check_player(checker, value);
    } else if (is_key(key, NULL, "hq_access") &&
               (is_name(value, "open") || is_name(value, "private"))) {
        test->open_hq_access = is_name(value, "open");
    } else if (!read_pile(given, key, value)) {
        report_key(checker, key);
    }
}

static bool was_given(const Given *given, const Node *key) {
    if (key->kind != NODE_NAME || (key->left && !is_bare_name(key->left)))
        return false;
    const char *owner = key->left ? key->left->text : NULL;
    for (int i = 0; i < given->key_count; i++)
        if (is_key(given->keys[i], owner, key->text))
            return true;
    return false;
}

static void read_fields(Given *given, const Node *block, bool defaults) {
    FOR_EACH (line, block->list) {
        if (line->kind == NODE_ERROR)
            given->checker->blame++;
        else if (line->kind != NODE_FIELDS)
            report(
                given->checker, line->span, "wrong-position",
                "`given` only states facts\nwrite them as `name: value`, and put steps after it");
        for (const Node *field = line->kind == NODE_FIELDS ? line->list : NULL; field;
             field = field->next) {
            if (!was_given(given, field->left))
                read_field(given, field->left, field->right);
            else if (!defaults)
                report(given->checker, field->left->span, "repeated",
                       "this is given twice\nput it all in one list");
            if (given->key_count < MAX_PLACEMENTS)
                given->keys[given->key_count++] = field->left;
        }
    }
}

void check_given(Checker *checker, Span test, const Node *block) {
    Placement cards[MAX_PLACEMENTS];
    const Node *hosts[MAX_PLACEMENTS];
    const Node *keys[MAX_PLACEMENTS];
    Position *position = &checker->test->test.position;
    *position = (Position){.cards = cards, .active = RUNNER, .clicks = UNSPECIFIED};
    Given given = {checker, &checker->test->test, hosts, keys};
    int blame = checker->blame;
    if (block)
        read_fields(&given, block, false);
    const Item *defaults = find_item(checker, test, NAME_TEST_DEFAULTS, "");
    if (defaults)
        read_fields(&given, defaults->node->body, true);
    if (position->clicks == UNSPECIFIED)
        position->clicks = position->setup ? 0 : usual_clicks(position->active);
    for (int i = 0; i < position->card_count && checker->blame == blame; i++)
        if (given.hosts[i])
            cards[i].host = check_placed_card(checker, given.hosts[i]);
    size_t size = (size_t)position->card_count * sizeof *cards;
    position->cards = memcpy(arena_reserve(checker->arena, size), cards, size);
}
