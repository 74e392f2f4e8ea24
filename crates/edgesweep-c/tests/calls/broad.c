// The broad phase, against a test of every pair.

#include "check.h"

enum { CAPACITY = 12 };

static struct body {
    bool is_in;
    es_handle handle;
    es_aabb bounds;
    uint32_t layers, mask;
} bodies[CAPACITY];

static es_aabb any_box(void) {
    es_point corner = {between(0, 40), between(0, 40)};
    return (es_aabb){corner, {corner.x + between(0, 20), corner.y + between(0, 20)}};
}

static bool is_seen(const struct body *body, const es_aabb *window, uint32_t mask) {
    const es_aabb *box = &body->bounds;
    return body->is_in && (body->layers ? body->layers : 1) & mask && box->min.x <= window->max.x &&
           window->min.x <= box->max.x && box->min.y <= window->max.y && window->min.y <= box->max.y;
}

static bool meet(const struct body *a, const struct body *b) {
    return a != b && is_seen(a, &b->bounds, b->mask) && is_seen(b, &a->bounds, a->mask);
}

static void change(es_broad_phase *broad) {
    struct body *body = &bodies[between(0, CAPACITY - 1)];
    struct body fresh = {true, body->handle, any_box(), (uint32_t)between(0, 3), (uint32_t)between(0, 3)};
    if (!body->is_in) {
        GIVES(ES_STALE_HANDLE, es_broad_phase_update(broad, body->handle, &fresh.bounds));
        GIVES(ES_STALE_HANDLE, es_broad_phase_remove(broad, body->handle));
        OK(es_broad_phase_insert(broad, &fresh.bounds, fresh.layers, fresh.mask, &fresh.handle));
        CHECK(!bodies[fresh.handle.index].is_in);
        bodies[fresh.handle.index] = fresh;
    } else if (between(0, 3) == 0) {
        OK(es_broad_phase_remove(broad, body->handle));
        body->is_in = false;
    } else {
        OK(es_broad_phase_update(broad, body->handle, &fresh.bounds));
        OK(es_broad_phase_set_layers(broad, body->handle, fresh.layers, fresh.mask));
        *body = fresh;
    }
}

void test_broad_phase(void) {
    es_broad_phase_slot slots[CAPACITY];
    es_broad_phase broad;
    es_handle_pair pairs[CAPACITY * CAPACITY / 2];
    es_handle found[CAPACITY];
    size_t count, all_pairs = 0, times_full = 0;
    OK(es_broad_phase_init(&broad, slots, CAPACITY));
    for (int frame = 0; frame < 1000; frame++) {
        change(&broad);
        const es_aabb window = any_box();
        size_t held = 0, seen = 0, meetings = 0;
        for (int a = 0; a < CAPACITY; a++) {
            held += bodies[a].is_in;
            seen += is_seen(&bodies[a], &window, 1);
            for (int b = 0; b < a; b++) meetings += meet(&bodies[a], &bodies[b]);
        }
        OK(es_broad_phase_pairs(&broad, pairs, COUNT(pairs), &count));
        CHECK(count == meetings && broad.count == held);
        while (count--) CHECK(meet(&bodies[pairs[count].a.index], &bodies[pairs[count].b.index]));
        OK(es_broad_phase_query(&broad, &window, 1, found, CAPACITY, &count));
        CHECK(count == seen);
        while (count--) CHECK(is_seen(&bodies[found[count].index], &window, 1));
        if (held == CAPACITY) GIVES(ES_CAPACITY, es_broad_phase_insert(&broad, &window, 1, 1, found));
        all_pairs += meetings, times_full += held == CAPACITY;
    }
    CHECK(all_pairs > 1000 && times_full > 10);
    GIVES(ES_STALE_HANDLE, es_broad_phase_remove(&broad, (es_handle){CAPACITY, 1}));
    broad.count = CAPACITY + 1;
    GIVES(ES_BAD_LENGTH, es_broad_phase_pairs(&broad, pairs, COUNT(pairs), &count));
}
