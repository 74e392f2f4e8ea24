// Baked outlines, right and wrong.

#include "check.h"

static const es_point ramp[] = {{0, 0}, {8, 0}, {8, 4}}, flat[] = {{0, 0}, {4, 2}, {8, 4}};

static es_status test_a_point(es_outline outline) {
    return es_intersects(SHAPE(ES_POLYGON(&outline)), SHAPE(ES_POINT(7, 1)), &(bool){false});
}

static es_status verify(es_outline outline) { return es_verify(SHAPE(ES_POLYGON(&outline))); }

static void what_would_be_unsafe_is_refused_by_any_call(void) {
    static const es_aabb boxes[2];
    const es_outline wrong[] = {
        ES_BAKED_POLYGON(ramp, 2, NULL, 0, 0, 0, 0, 0, 8, 4),
        ES_BAKED_POLYGON(ramp, 1048577, NULL, 0, 0, 0, 0, 0, 8, 4),
        ES_BAKED_POLYGON(ramp, 3, boxes, 2, 0, 0, 0, 0, 8, 4),
        ES_BAKED_POLYGON(ramp, 3, NULL, 0, 0, 0, 8, 0, 0, 4),
        ES_BAKED_POLYGON(ramp, 3, NULL, 0, 1, 1, 0, 0, 8, 4),
        ES_BAKED_POLYGON(flat, 3, NULL, 0, 0, 1, 0, 0, 8, 4),
        ES_BAKED_POLYLINE(ramp, 1, NULL, 0, 0, 0, 8, 4),
    };
    for (size_t i = 0; i < COUNT(wrong); i++) GIVES(ES_CORRUPT_OUTLINE, test_a_point(wrong[i]));
    OK(test_a_point((es_outline)ES_BAKED_POLYGON(ramp, 3, NULL, 0, 0, 1, 0, 0, 8, 4)));
}

static void the_rest_is_found_by_verify(void) {
    OK(verify((es_outline)ES_BAKED_POLYGON(ramp, 3, NULL, 0, 0, 1, 0, 0, 8, 4)));
    GIVES(ES_CORRUPT_OUTLINE, verify((es_outline)ES_BAKED_POLYGON(ramp, 3, NULL, 0, 0, 1, 0, 0, 9, 4)));
    GIVES(ES_CORRUPT_OUTLINE, verify((es_outline)ES_BAKED_POLYGON(ramp, 3, NULL, 0, 0, 0, 0, 0, 8, 4)));
    GIVES(ES_NULL_POINTER, verify((es_outline)ES_BAKED_POLYGON(NULL, 3, NULL, 0, 0, 0, 0, 0, 8, 4)));
}

// Any answer will do. A hang, or a read that the sanitizer sees, fails the run.
static void nonsense_is_safe(void) {
    int accepted = 0;
    for (int round = 0; round < 3000; round++) {
        const int32_t span = round % 3 == 0 ? 2 : round % 3 == 1 ? 50 : INT32_MAX / 2, edge = between(span / 2, span);
        const size_t count = (size_t)between(3, 30), box_count = round % 2 ? (count + 2) / 4 * 2 - 1 : 0;
        es_point *vertices = malloc(count * sizeof *vertices);
        es_aabb *boxes = malloc(box_count * sizeof *boxes);
#define ANYWHERE {between(-span, span), between(-span, span)}
        for (size_t i = 0; i < count; i++) vertices[i] = (es_point)ANYWHERE;
        for (size_t i = 0; i < box_count; i++) boxes[i] = (es_aabb){ANYWHERE, ANYWHERE};
        const int32_t is_clockwise = between(0, 1), is_convex = between(0, 1);
        const es_outline outline =
            ES_BAKED_POLYGON(vertices, count, boxes, box_count, is_clockwise, is_convex, -edge, -edge, edge, edge);
        const es_obstacle obstacle = {.shape = ES_POLYGON(&outline)};
        const es_level level = ES_LEVEL(NULL, 0, &obstacle, 1);
        const es_point at = ANYWHERE;
        const es_vector by = ANYWHERE;
        es_shape others[] = {ES_POINT(0, 0), ES_CIRCLE(0, 0, span / 4), ES_AABB(0, 0, span / 4, 1), obstacle.shape};
        es_shape *other = &others[between(0, 3)];
        union { es_closest closest; es_vector push; es_hit hit; es_slide slide; es_stretch stretches[2]; } result;
        es_translate(other, BY(at.x, at.y));
        accepted += es_closest_points(other, &obstacle.shape, &result.closest) == ES_OK;
        es_push_out(other, &obstacle.shape, &result.push);
        es_first_touch(other, by, &obstacle.shape, &result.hit);
        es_clip(&obstacle.shape, &(es_segment){at, ANYWHERE}, result.stretches, 2, &(size_t){0});
        es_cast_shape(&level, other, by, &result.hit);
        es_move_and_slide(&level, other, by, &(es_slide_rules){0}, &result.slide);
        free(boxes);
        free(vertices);
    }
    CHECK(accepted > 1000);
}

void test_baked(void) {
    what_would_be_unsafe_is_refused_by_any_call();
    the_rest_is_found_by_verify();
    nonsense_is_safe();
}
