// The effects that the compiler adds on its own: checkpoints, questions and lingering abilities.
#include "engine/abilities/host.h"
#include "engine/procedures/windows/windows.h"

void effect_checkpoint(const Deed *deed) {
    checkpoint(deed->table);
}
void effect_choose(const Deed *deed) {
    begin_option(deed->table, deed->actor);
}

void effect_pick(const Deed *deed) {
    begin_pick(deed->table, deed->actor, deed->arguments[0], deed->arguments[1], deed->arguments[2],
               (StringId)deed->arguments[3]);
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

void effect_pick_server(const Deed *deed) {
    for (int i = 0; i < group_size(deed->game, deed->arguments[0]); i++) {
        Value server = group_member(deed->game, deed->arguments[0], i);
        if (server_exists(deed->game, server))
            offer(deed->table, (IwChoice){.kind = IW_SERVER, .value = (uint16_t)server});
    }
    if (deed->game->decision.count)
        begin_option(deed->table, deed->actor);
}

void effect_offer_number(const Deed *deed) {
    offer_numbers(deed->table, amount_at(deed, 0), amount_at(deed, 0));
    deed->game->decision.prompt = (StringId)deed->arguments[1];
}

void effect_offer(const Deed *deed) {
    uint16_t number = (uint16_t)deed->arguments[0];
    offer(deed->table, (IwChoice){.kind = number ? IW_OPTION : IW_PASS,
                                  .value = number,
                                  .text = (StringId)deed->arguments[1]});
}

void effect_mark_used(const Deed *deed) {
    history_mark_used(deed->table, deed->host->instance);
}

// 9.10.4, 9.6.13d
static bool is_in_progress(Game *game, Duration duration) {
    if (duration == FOR_THIS_ENCOUNTER)
        return game->encounter_count;
    return duration != FOR_THIS_RUN || game->run.phase != IW_NO_RUN;
}

// With no run, a change of strength for the run lasts for the encounter (3.4.4a, 3.9.5c).
static Duration duration_now(const Game *game, const Ability *ability, Duration duration) {
    bool of_strength = ability->kind == ABILITY_STATIC &&
                       (ability->hooks | ability->own_hooks) & BIT(STATIC_STRENGTH);
    return of_strength && duration == FOR_THIS_RUN && game->run.phase == IW_NO_RUN
               ? FOR_THIS_ENCOUNTER
               : duration;
}

void effect_linger(const Deed *deed) {
    const Value *arguments = deed->arguments;
    const IwPool *pool = deed->table->pool;
    if (arguments[0] < 0 || arguments[0] >= pool->ability_count ||
        pool->abilities[arguments[0]].kind >= ABILITY_PAID || arguments[1] < 0 ||
        arguments[1] >= DURATION_COUNT)
        return;
    Duration duration =
        duration_now(deed->game, &pool->abilities[arguments[0]], (Duration)arguments[1]);
    if (!is_in_progress(deed->game, duration))
        return;
    Instance instance = {
        deed->host->instance->source, {arguments[3], arguments[4]}, (AbilityId)arguments[0]};
    lingering_add(deed->table, &instance, arguments[2], duration);
}
