// For Tabletop Simulator: sheets of faces, a back for each side, and a saved object with a deck for
// each.
#include "toolkit/docs/export/studio.h"
#include "toolkit/files/files.h"

// A full sheet is within the 4,096 pixels that the game asks for. It takes no grid under 2 by 2.
enum { MOST_ACROSS = 8, MOST_DOWN = 5, LEAST_ACROSS = 2, PIXELS_PER_MILLIMETRE = 8 };
enum { PER_IMAGE = MOST_ACROSS * MOST_DOWN };
enum {
    IDS_PER_SHEET = 100
}; // A card's id is its sheet's number, and then two digits for its place.

typedef struct {
    Studio studio;
    Side side;
    Faces faces;     // That side's, each once.
    int first_sheet; // Its number. They go on from one side to the other.
} Deck;

// The game reads [b] and the like as markup, and has no way to escape them.
static void add_words(cJSON *json, const char *key, const char *words) {
    Text plain = {0};
    for (; *words; words++)
        text_add_char(&plain, *words == '[' ? '(' : *words == ']' ? ')' : *words);
    cJSON_AddStringToObject(json, key, text_string(&plain));
    text_destroy(&plain);
}

static void add_url(const Deck *deck, cJSON *json, const char *key, const Text *name) {
    const char *address = deck->studio.export->address;
    Text url = {0};
    text_format(&url, "%s%s%s.png", address, *address && !has_suffix(address, "/") ? "/" : "",
                name->bytes);
    cJSON_AddStringToObject(json, key, url.bytes);
    text_destroy(&url);
}

// Facedown, with the two sides apart.
static cJSON *new_object(const char *kind, const char *name, Side side) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "Name", kind);
    add_words(object, "Nickname", name);
    cJSON_AddRawToObject(object, "Transform",
                         side == CORP
                             ? "{\"posX\":-2,\"posY\":1,\"posZ\":0,\"rotX\":0,\"rotY\":180,"
                               "\"rotZ\":180,\"scaleX\":1,\"scaleY\":1,\"scaleZ\":1}"
                             : "{\"posX\":2,\"posY\":1,\"posZ\":0,\"rotX\":0,\"rotY\":180,"
                               "\"rotZ\":180,\"scaleX\":1,\"scaleY\":1,\"scaleZ\":1}");
    return object;
}

// ---- Images

static int at_least(int least, int number) {
    return number < least ? least : number;
}

static void add_sheet(Deck *deck, int first, const Text *back, cJSON *sheets) {
    int count = deck->faces.count - first < PER_IMAGE ? deck->faces.count - first : PER_IMAGE;
    int down = at_least(LEAST_ACROSS, (count - 1) / MOST_ACROSS + 1);
    int across = at_least(LEAST_ACROSS, (count - 1) / down + 1);
    Text shapes = {0};
    Text name = {0};
    for (int place = 0; place < count; place++) {
        const Face *face = &deck->faces.items[first + place];
        if (!draw_card_at(face, place % across * CARD_WIDTH, place / across * CARD_HEIGHT, &shapes))
            note_unfit(face, &deck->studio.export->unfit);
    }
    text_format(&name, "%d", deck->first_sheet + first / PER_IMAGE);
    cJSON *sheet = cJSON_AddObjectToObject(sheets, name.bytes);
    text_truncate(&name, 0);
    text_format(&name, "%s-%d", SIDE_WORDS[deck->side], 1 + first / PER_IMAGE);
    studio_add(&deck->studio,
               (Viewport){0, 0, across * CARD_WIDTH, down * CARD_HEIGHT, PIXELS_PER_MILLIMETRE},
               &shapes, name.bytes);
    add_url(deck, sheet, "FaceURL", &name);
    add_url(deck, sheet, "BackURL", back);
    cJSON_AddNumberToObject(sheet, "NumWidth", across);
    cJSON_AddNumberToObject(sheet, "NumHeight", down);
    cJSON_AddTrueToObject(sheet, "BackIsHidden");
    cJSON_AddBoolToObject(sheet, "UniqueBack", false);
    text_destroy(&name);
}

static cJSON *add_images(Deck *deck) {
    cJSON *sheets = cJSON_CreateObject();
    Text back = {0};
    Text shapes = {0};
    text_format(&back, "%s-back", SIDE_WORDS[deck->side]);
    draw_back(deck->side, &shapes);
    studio_add(&deck->studio, (Viewport){0, 0, CARD_WIDTH, CARD_HEIGHT, PIXELS_PER_MILLIMETRE},
               &shapes, back.bytes);
    studio_prepare(&deck->studio, deck->faces);
    for (int first = 0; first < deck->faces.count; first += PER_IMAGE)
        add_sheet(deck, first, &back, sheets);
    text_destroy(&back);
    return sheets;
}

// ---- The object

// The face's place among the deck's, which it joins if it is new.
static int place_of(Deck *deck, const Face *face) {
    for (int i = 0; i < deck->faces.count; i++)
        if (deck->faces.items[i].card == face->card && deck->faces.items[i].number == face->number)
            return i;
    APPEND(deck->faces.items, deck->faces.count, *face);
    return deck->faces.count - 1;
}

static void add_card(Deck *deck, const Face *face, cJSON *object) {
    const Pool *pool = deck->studio.export->catalogue->pool;
    int place = place_of(deck, face);
    int id = (deck->first_sheet + place / PER_IMAGE) * IDS_PER_SHEET + place % PER_IMAGE;
    cJSON *card = new_object("Card", face->card->title, deck->side);
    add_words(card, "Description", pool_string(pool, pool->definitions[face->card->id].text));
    cJSON_AddNumberToObject(card, "CardID", id);
    cJSON_AddItemToArray(cJSON_GetObjectItem(object, "ContainedObjects"), card);
    cJSON_AddItemToArray(cJSON_GetObjectItem(object, "DeckIDs"), cJSON_CreateNumber(id));
}

// The game has no deck of one card, so that stands by itself.
static void add_deck(Deck *deck, Faces all, cJSON *objects) {
    cJSON *object = new_object("Deck", deck->side == CORP ? "Corp" : "Runner", deck->side);
    cJSON *cards = cJSON_AddArrayToObject(object, "ContainedObjects");
    cJSON_AddArrayToObject(object, "DeckIDs");
    for (int i = 0; i < all.count; i++)
        if (all.items[i].card->printed.side == deck->side)
            add_card(deck, &all.items[i], object);
    cJSON *kept = cJSON_GetArraySize(cards) > 1 ? object : cJSON_DetachItemFromArray(cards, 0);
    if (kept) {
        cJSON *sheets = add_images(deck);
        deck->first_sheet += cJSON_GetArraySize(sheets);
        cJSON_AddItemToObject(kept, "CustomDeck", sheets);
        cJSON_AddItemToArray(objects, kept);
    }
    if (kept != object)
        cJSON_Delete(object);
    memory_free(deck->faces.items);
    deck->faces = (Faces){0};
}

bool export_tabletop(Export *export, Folder *folder, Text *error) {
    Deck deck = {studio_open(export), .first_sheet = 1};
    Faces all = faces_of_order(export->catalogue, &export->order);
    cJSON *save = cJSON_CreateObject();
    cJSON *objects = cJSON_AddArrayToObject(save, "ObjectStates");
    for (deck.side = CORP; deck.side < SIDE_COUNT; deck.side++)
        add_deck(&deck, all, objects);
    bool rendered = render_images(&deck.studio.portfolio, folder, error);
    folder_add_json(folder, save, "tabletop.json");
    memory_free(all.items);
    studio_close(&deck.studio);
    return rendered;
}
