// Making, moving and indexing shapes.

#include "check.h"

static const es_point square[] = {{0, 0}, {10, 0}, {10, 10}, {0, 10}, {0, 0}};

static bool has_bounds(const es_shape *shape, int32_t min_x, int32_t min_y, int32_t max_x, int32_t max_y) {
    es_aabb bounds;
    return es_bounds(shape, &bounds) == ES_OK && IS(bounds.min, min_x, min_y) && IS(bounds.max, max_x, max_y);
}

static void every_kind_moves(void) {
    es_outline rings[2], line;
    OK(es_polygon_init(&rings[0], square, 5));
    OK(es_polyline_init(&line, square, 3, false));
    rings[1] = rings[0];
    OK(es_outline_translate(&rings[1], BY(20, 1)));
    CHECK(rings[1].vertex_count == 4 && rings[1].vertices == square && IS(rings[1].offset, 20, 1));
    struct {
        es_shape shape;
        int32_t bounds[4];
    } kinds[] = {
        {ES_POINT(1, 2), {1, 2, 1, 2}},         {ES_SEGMENT(5, 2, 1, 7), {1, 2, 5, 7}},
        {ES_AABB(1, 2, 3, 4), {1, 2, 3, 4}},    {ES_CIRCLE(1, 2, 3), {-2, -1, 4, 5}},
        {ES_CAPSULE(1, 2, 9, 4, 1), {0, 1, 10, 5}}, {ES_POLYLINE(&line), {0, 0, 10, 10}},
        {ES_POLYGON(&rings[1]), {20, 1, 30, 11}},   {ES_REGION(rings, 2), {0, 0, 30, 11}},
    };
    for (size_t i = 0; i < COUNT(kinds); i++) {
        es_shape *shape = &kinds[i].shape;
        const int32_t *box = kinds[i].bounds;
        es_closest before, after;
        CHECK(has_bounds(shape, box[0], box[1], box[2], box[3]));
        OK(es_closest_points(shape, SHAPE(ES_POINT(-40, 9)), &before));
        OK(es_translate(shape, BY(100, -7)));
        OK(es_closest_points(shape, SHAPE(ES_POINT(60, 2)), &after));
        CHECK(after.distance == before.distance && IS(after.on_a, before.on_a.x + 100, before.on_a.y - 7));
        GIVES(ES_OUT_OF_RANGE, es_translate(shape, BY(INT32_MAX - 100, 0)));
        CHECK(has_bounds(shape, box[0] + 100, box[1] - 7, box[2] + 100, box[3] - 7));
        OK(es_verify(shape));
    }
    GIVES(ES_OUT_OF_RANGE, es_outline_translate(&rings[1], BY(0, INT32_MAX)));
    CHECK(IS(rings[1].offset, 20, 1));
}

static void a_polyline_has_no_interior(void) {
    es_outline polygon, open, closed;
    bool yes;
    OK(es_polygon_init(&polygon, square, 4));
    OK(es_polyline_init(&open, square, 4, false));
    OK(es_polyline_init(&closed, square, 4, true));
    const es_shape shapes[] = {ES_POLYGON(&polygon), ES_POLYLINE(&polygon), ES_POLYLINE(&closed), ES_POLYLINE(&open)};
    for (size_t i = 0; i < COUNT(shapes); i++) {
        OK(es_intersects(&shapes[i], SHAPE(ES_POINT(5, 5)), &yes));
        CHECK(yes == (i == 0));
        OK(es_intersects(&shapes[i], SHAPE(ES_POINT(0, 5)), &yes));
        CHECK(yes == (i != 3));
    }
    OK(es_outline_translate(&closed, BY(1, 1)));
    GIVES(ES_NOT_SOLID, es_verify(SHAPE(ES_POLYGON(&closed))));
}

static void bad_vertices_are_refused(void) {
    static const es_point line[] = {{0, 0}, {1, 1}, {3, 3}};
    es_outline outline;
    GIVES(ES_TOO_FEW_VERTICES, es_polygon_init(&outline, square, 2));
    GIVES(ES_TOO_FEW_VERTICES, es_polygon_init(&outline, NULL, 0));
    GIVES(ES_TOO_FEW_VERTICES, es_polyline_init(&outline, square, 1, false));
    GIVES(ES_COLLINEAR, es_polygon_init(&outline, line, 3));
    es_point *many = calloc((1 << 20) + 2, sizeof *many);
    GIVES(ES_TOO_MANY_VERTICES, es_polygon_init(&outline, many, (1 << 20) + 2));
    free(many);
}

// Each buffer is exactly its stated size, so that the sanitizer sees any write beyond it.
static void an_index_changes_no_answer(void) {
    enum { TEETH = 99 };
    es_point saw[TEETH + 2] = {{TEETH * 4, -9}, {0, -9}};
    for (int32_t i = 0; i < TEETH; i++) saw[i + 2] = AT(i * 4, i % 2 * 6);
    es_outline plain;
    OK(es_polygon_init(&plain, saw, COUNT(saw)));
    for (size_t capacity = 0; capacity < 60; capacity++) {
        es_outline indexed = plain;
        es_aabb *boxes = capacity ? malloc(capacity * sizeof *boxes) : NULL;
        OK(es_outline_index(&indexed, boxes, capacity));
        OK(es_verify(SHAPE(ES_POLYGON(&indexed))));
        for (int i = 0; i < 20; i++) {
            es_point at = {between(-5, 400), between(-12, 9)};
            es_closest with, without;
            OK(es_signed_distance(SHAPE(ES_POLYGON(&indexed)), at, &with));
            OK(es_signed_distance(SHAPE(ES_POLYGON(&plain)), at, &without));
            CHECK(with.distance == without.distance);
        }
        if (capacity) {
            boxes[0].max.y++;
            GIVES(ES_CORRUPT_OUTLINE, es_verify(SHAPE(ES_POLYGON(&indexed))));
        }
        free(boxes);
    }
}

void test_shapes(void) {
    every_kind_moves();
    a_polyline_has_no_interior();
    bad_vertices_are_refused();
    an_index_changes_no_answer();
}
