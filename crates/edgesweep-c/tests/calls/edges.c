// Edges, sweeps and clipping.

#include "check.h"

static const es_point border[] = {{0, 0}, {80, 0}, {80, 60}, {0, 60}}, pond[] = {{20, 20}, {40, 20}, {40, 40}, {20, 40}};
static const es_point bow_tie[] = {{0, 0}, {8, 8}, {8, 0}, {0, 8}};
static es_outline rings[2];
static const es_shape lawn = ES_REGION(rings, 2);

// A bit for each pair, since a sweep's order depends on its direction.
static uint64_t as_set(const es_edge_pair *pairs, size_t count) {
    uint64_t set = 0;
    while (count--) set |= (uint64_t)1 << (pairs[count].a * 8 + pairs[count].b);
    return set;
}

static void edges_are_numbered_from_ring_to_ring(void) {
    es_shape moved = lawn;
    es_segment edge;
    OK(es_translate(&moved, BY(1, 2)));
    OK(es_edge(&moved, 5, &edge));
    CHECK(IS(edge.start, 41, 22) && IS(edge.end, 41, 42));
    GIVES(ES_OUT_OF_RANGE, es_edge(&moved, 8, &edge));
    GIVES(ES_OUT_OF_RANGE, es_edge(&moved, ES_NO_EDGE, &edge));
    GIVES(ES_BAD_KIND, es_edge(SHAPE(ES_CIRCLE(0, 0, 1)), 0, &edge));
}

static void self_intersections(void) {
    es_outline knot;
    es_edge_pair pair;
    es_sweep_slot slots[4];
    size_t count;
    OK(es_polygon_init(&knot, bow_tie, 4));
    OK(es_self_intersection(&lawn, &pair));
    CHECK(pair.a == ES_NO_EDGE && pair.b == ES_NO_EDGE);
    OK(es_self_intersection(SHAPE(ES_POLYGON(&knot)), &pair));
    CHECK(pair.a == 0 && pair.b == 2);
    pair = (es_edge_pair){9, 9};
    OK(es_sweep_self_intersections(&(es_edge_set){.shape = SHAPE(ES_POLYGON(&knot))}, BY(0, 0), slots, 4, &pair, 1, &count));
    CHECK(count == 1 && pair.a == 0 && pair.b == 2);
}

static void sweeps(void) {
    static const es_segment wires[] = {{{-5, 30}, {30, 30}}, {{50, 50}, {60, 50}}, {{30, 30}, {30, 99}}};
    static const es_edge_pair expected[] = {{0, 3}, {0, 7}, {2, 2}, {2, 6}};
    const es_edge_set loose = {.segments = wires, .segment_count = 3}, outline = {.shape = &lawn};
    const es_vector directions[] = {{0, 0}, {1, 0}, {0, -1}, {3, 7}};
    es_sweep_slot slots[3 + 8];
    es_edge_pair pairs[4];
    size_t count;
    for (size_t i = 0; i < COUNT(directions); i++) {
        OK(es_sweep_intersections(&loose, &outline, directions[i], slots, COUNT(slots), pairs, 4, &count));
        CHECK(count == 4 && as_set(pairs, 4) == as_set(expected, 4));
    }
    GIVES(ES_BAD_LENGTH, es_sweep_intersections(&loose, &outline, BY(0, 0), slots, 2, pairs, 4, &count));
    GIVES(ES_BAD_LENGTH, es_sweep_self_intersections(&outline, BY(0, 0), NULL, 0, pairs, 4, &count));
    GIVES(ES_BAD_LENGTH, es_sweep_self_intersections(&(es_edge_set){&lawn, wires, 3}, BY(0, 0), slots, 11, pairs, 4, &count));
    OK(es_sweep_self_intersections(&loose, BY(0, 0), slots, 3, pairs, 4, &count));
    CHECK(count == 1 && pairs[0].a == 0 && pairs[0].b == 2);
    OK(es_sweep_intersections(&(es_edge_set){0}, &outline, BY(0, 0), slots, 8, pairs, 4, &count));
    CHECK(count == 0);
}

static void clipping(void) {
    es_stretch lanes[2];
    size_t count;
    OK(es_clip(&lawn, &(es_segment){{10, 30}, {90, 30}}, lanes, 2, &count));
    CHECK(count == 2 && lanes[0].start.has_point && lanes[1].end.has_point);
    CHECK(IS(lanes[0].start.point, 10, 30) && IS(lanes[0].end.point, 20, 30));
    CHECK(IS(lanes[1].start.point, 40, 30) && IS(lanes[1].end.point, 80, 30));
    CHECK(lanes[0].start.edge == ES_NO_EDGE && lanes[0].end.edge == 7 && lanes[1].end.edge == 1);
    CHECK(to_fixed(&lanes[1].start.time) == ES_TIME_END / 8 * 3);
    GIVES(ES_BAD_KIND, es_clip(SHAPE(ES_POLYLINE(rings)), &(es_segment){{0, 0}, {1, 1}}, lanes, 2, &count));
}

// Every list goes through the same code. Each buffer is exactly its stated size.
static void a_short_buffer_gets_the_first_items_and_the_whole_count(void) {
    static const es_point zigzag[] = {{-5, 25}, {85, 25}, {-5, 35}};
    es_outline line;
    es_edge_pair all[8];
    size_t count;
    OK(es_polyline_init(&line, zigzag, 3, false));
    OK(es_edge_intersections(SHAPE(ES_POLYLINE(&line)), &lawn, all, 8, &count));
    CHECK(count == 8);
    for (size_t capacity = 0; capacity < 8; capacity++) {
        es_edge_pair *some = capacity ? malloc(capacity * sizeof *some) : NULL;
        count = 0;
        GIVES(ES_CAPACITY, es_edge_intersections(SHAPE(ES_POLYLINE(&line)), &lawn, some, capacity, &count));
        CHECK(count == 8 && (!some || memcmp(some, all, capacity * sizeof *some) == 0));
        free(some);
    }
}

void test_edges(void) {
    OK(es_polygon_init(&rings[0], border, 4));
    OK(es_polygon_init(&rings[1], pond, 4));
    edges_are_numbered_from_ring_to_ring();
    self_intersections();
    sweeps();
    clipping();
    a_short_buffer_gets_the_first_items_and_the_whole_count();
}
