// Effects that ask a player something, and that keep the answer (1.15, 9.10.3).
#include "engine/abilities/host.h"

// ---- Questions, which the compiler puts together

void effect_offer(const Deed *deed) {
    uint16_t number = (uint16_t)deed->arguments[0];
    offer(deed->table, (IwChoice){.kind = number ? IW_OPTION : IW_PASS,
                                  .value = number,
                                  .text = (StringId)deed->arguments[1]});
}

void effect_offer_number(const Deed *deed) {
    offer_numbers(deed->table, amount_at(deed, 0), amount_at(deed, 0));
    deed->game->decision.prompt = (StringId)deed->arguments[1];
}

void effect_offer_kind(const Deed *deed) {
    Kind kind = (Kind)deed->arguments[0];
    if (kind != EVERY_NAME)
        offer(deed->table, (IwChoice){.kind = IW_NAME, .value = kind});
    for (int i = 0; kind == EVERY_NAME && i < deed->table->pool->name_count; i++)
        offer(deed->table, (IwChoice){.kind = IW_NAME, .value = kind_of(KIND_NAME, i)});
    deed->game->decision.prompt = (StringId)deed->arguments[1];
}

void effect_choose(const Deed *deed) {
    begin_option(deed->table, deed->actor);
}

void effect_pick(const Deed *deed) {
    begin_pick(deed->table, deed->actor, deed->arguments[0], amount_at(deed, 1), amount_at(deed, 2),
               (StringId)deed->arguments[3])
        ->pick.kinship = (uint8_t)deed->arguments[4];
}

void effect_pick_at_random(const Deed *deed) {
    CardId cards[MAX_CARDS];
    int count = 0;
    for (int i = 0; i < group_size(deed->game, deed->arguments[0]) && count < MAX_CARDS; i++) {
        const Card *card = group_card(deed->game, deed->arguments[0], i);
        if (card)
            cards[count++] = card->id;
    }
    Value picked = 0;
    for (int left = amount_at(deed, 1); left > 0 && count > 0; left--)
        picked = group_add(deed->table, picked,
                           card_value(chance_draw(deed->table, cards, &count, false)));
    deed->game->result = picked;
}

static Server as_server(const Game *game, Value value) {
    return value > 0 && value < SERVER_SLOTS && server_exists(game, (int)value) ? (Server)value
                                                                                : NO_SERVER;
}

void effect_pick_server(const Deed *deed) {
    for (int i = 0; i < group_size(deed->game, deed->arguments[0]); i++) {
        Server server = as_server(deed->game, group_member(deed->game, deed->arguments[0], i));
        if (server)
            offer(deed->table, (IwChoice){.kind = IW_SERVER, .value = server});
    }
    if (deed->game->decision.count)
        begin_option(deed->table, deed->actor);
}

// ---- Saying what was chosen

void effect_choose_server(const Deed *deed) {
    Server server = as_server(deed->game, deed->arguments[0]);
    if (server)
        LOG(deed->table, CHOOSE_SERVER, .side = deed->actor, .detail = server);
    deed->game->result = server;
}

void effect_choose_kind(const Deed *deed) {
    LOG(deed->table, CHOOSE_KIND, .side = deed->actor, .amount = (Kind)deed->arguments[0]);
    deed->game->result = (Kind)deed->arguments[0];
}

void effect_choose_number(const Deed *deed) {
    offer_numbers(deed->table, amount_at(deed, 0), amount_at(deed, 1));
    deed->game->decision.prompt = ability_of(deed->table, deed->host->instance)->text;
    if (deed->game->decision.count)
        begin_option(deed->table, deed->actor)->option.announced = true;
}

// ---- Keeping it

// 9.10.3b
static bool is_choice_for_turn(const Deed *deed) {
    const Ability *ability = ability_of(deed->table, deed->host->instance);
    for (Effect other = 0; other < EFFECT_COUNT; other++)
        if (other != deed->effect && word_at(EFFECTS, other)->name &&
            summary_has(&ability->summary, other))
            return false;
    return ability->kind == ABILITY_TRIGGER && ability->hooks == HOOK(EVENT_TURN_BEGINS);
}

static void keep(const Deed *deed, Type type, Value chosen, bool secret) {
    const Card *keeper = source_card(deed);
    if (secret)
        LOG(deed->table, SECRET_CHOICE, .side = deed->actor,
            .card = mention_source(deed->game, deed->host->instance->source));
    if (keeper)
        remember_choice(deed->table,
                        (Remembered){object_of(keeper), chosen, (uint8_t)type, (uint8_t)deed->actor,
                                     secret, is_choice_for_turn(deed),
                                     deed->host->instance->ability});
}

void effect_remember_card(const Deed *deed) {
    effect_target(deed);
    keep(deed, TYPE_CARD, object_value(as_object(deed->game->result)), false);
}

void effect_remember_server(const Deed *deed) {
    if (!deed->arguments[1])
        effect_choose_server(deed);
    keep(deed, TYPE_SERVER, as_server(deed->game, deed->arguments[0]), deed->arguments[1]);
}

void effect_remember_kind(const Deed *deed) {
    if (!deed->arguments[1])
        effect_choose_kind(deed);
    keep(deed, TYPE_KIND, (Kind)deed->arguments[0], deed->arguments[1]);
}

void effect_remember_number(const Deed *deed) {
    keep(deed, TYPE_NUMBER, clamp_amount(deed->arguments[0]), false);
}
