// The queries on two shapes.

#include "check.h"

static const es_point ramp_vertices[] = {{0, 0}, {80, 0}, {80, 60}};
static const es_point ship_vertices[] = {{43, 26}, {40, 50}, {25, 40}};
static es_outline ramp, ship;

static void distances(void) {
    const es_shape ball = ES_CIRCLE(7, 9, 4), wall = ES_SEGMENT(0, 0, 20, 0);
    es_closest closest;
    bool yes;
    OK(es_closest_points(&ball, &wall, &closest));
    CHECK(closest.distance == 5 && IS(closest.on_a, 7, 5) && IS(closest.on_b, 7, 0));
    for (int32_t distance = -1; distance < 7; distance++) {
        OK(es_within_distance(&ball, &wall, distance, &yes));
        CHECK(yes == (distance >= 5));
    }
    OK(es_signed_distance(SHAPE(ES_POLYGON(&ramp)), AT(70, 3), &closest));
    CHECK(closest.distance == -3 && IS(closest.on_a, 70, 0) && IS(closest.on_b, 70, 3));
    GIVES(ES_OUT_OF_RANGE, es_closest_points(SHAPE(ES_POINT(INT32_MIN, 0)), SHAPE(ES_POINT(1, 0)), &closest));
}

static void round_shapes_are_solids(void) {
    const es_shape pill = ES_CAPSULE(0, 0, 20, 0, 5);
    es_location where;
    bool yes;
    for (int32_t x = 22; x <= 24; x++) {
        OK(es_locate(&pill, AT(x, 4), &where));
        CHECK(where == (x == 22 ? ES_INSIDE : x == 23 ? ES_BOUNDARY : ES_OUTSIDE));
        OK(es_covers(&pill, SHAPE(ES_AABB(0, -4, x, 4)), &yes));
        CHECK(yes == (x <= 23));
    }
    GIVES(ES_NOT_SOLID, es_locate(SHAPE(ES_SEGMENT(0, 0, 1, 1)), AT(0, 0), &where));
    GIVES(ES_NOT_SOLID, es_covers(SHAPE(ES_POLYLINE(&ramp)), &pill, &yes));
    GIVES(ES_NOT_SOLID, es_signed_distance(SHAPE(ES_POINT(0, 0)), AT(0, 0), &(es_closest){0}));
}

static void contacts(void) {
    const es_shape a = ES_POLYGON(&ship), b = ES_POLYGON(&ramp);
    es_manifold manifold;
    es_vector push;
    size_t count;
    OK(es_push_out(&a, &b, &push));
    CHECK(IS(push, -3, 4));
    OK(es_manifolds(&a, &b, &manifold, 1, &count));
    CHECK(count == 1 && manifold.depth == 5 && IS(with_length(&manifold.normal, 5), -3, 4));
    CHECK(manifold.point_count == 1 && manifold.edges.b == 2);

    OK(es_manifolds(SHAPE(ES_AABB(10, -6, 20, 1)), SHAPE(ES_AABB(0, 0, 50, 9)), &manifold, 1, &count));
    CHECK(manifold.point_count == 2 && manifold.points[0].x + manifold.points[1].x == 30);
    OK(es_manifolds(SHAPE(ES_AABB(10, -6, 20, 0)), &b, NULL, 0, &count));
    CHECK(count == 0);
    OK(es_push_out(SHAPE(ES_AABB(10, -6, 20, 0)), &b, &push));
    CHECK(IS(push, 0, 0));
}

static void casts(void) {
    const es_shape chest = ES_AABB(0, 5, 8, 13), floor = ES_SEGMENT(-99, 0, 99, 0);
    es_hit fall, shot;
    int32_t order;
    OK(es_first_overlap(&chest, BY(0, -20), &floor, &fall));
    CHECK(fall.outcome == ES_HIT && IS(fall.stop, 0, -5) && to_fixed(&fall.time) == ES_TIME_END / 4);
    CHECK(fall.point.y == 0 && fall.id == 0 && IS(with_length(&fall.normal, 1), 0, 1));
    OK(es_first_touch(SHAPE(ES_POINT(100, 7)), BY(-40, 0), SHAPE(ES_POLYGON(&ramp)), &shot));
    CHECK(shot.outcome == ES_HIT && IS(shot.point, 80, 7) && shot.edge == 1 && shot.normal.x > 0);
    OK(es_time_compare(&fall.time, &shot.time, &order));
    CHECK(order == -1);
    OK(es_time_compare(&shot.time, &fall.time, &order));
    CHECK(order == 1);
    OK(es_time_compare(&shot.time, &shot.time, &order));
    CHECK(order == 0);
    OK(es_first_touch(SHAPE(ES_POINT(9, 0)), BY(-9, 0), SHAPE(ES_CIRCLE(0, 0, 3)), &shot));
    CHECK(shot.outcome == ES_HIT && shot.edge == ES_NO_EDGE);
    GIVES(ES_OUT_OF_RANGE, es_first_touch(&chest, BY(INT32_MAX, 0), &floor, &shot));

    // What a careless caller passes after a miss.
    const es_hit blank = {0};
    GIVES(ES_ZERO_DIRECTION, es_direction_with_length(&blank.normal, 1, &(es_vector){0}));
    GIVES(ES_ZERO_DENOMINATOR, es_time_to_fixed(&blank.time, &order));
    GIVES(ES_ZERO_DENOMINATOR, es_time_compare(&fall.time, &blank.time, &order));
    GIVES(ES_OUT_OF_RANGE, es_direction_with_length(&(es_direction){INT64_MIN, 0}, 1, &(es_vector){0}));
}

// Both calls start from zeros, and no result has padding.
#define SAME(type, typed, tagged) \
    do { \
        type result, other; \
        memset(&result, 0, sizeof result); \
        OK(typed); \
        other = result; \
        memset(&result, 0, sizeof result); \
        OK(tagged); \
        CHECK(memcmp(&result, &other, sizeof result) == 0); \
    } while (0)

static void typed_calls_agree_with_tagged_ones(void) {
    for (int i = 0; i < 500; i++) {
        es_point p = {between(-20, 100), between(-20, 80)}, q = {between(-20, 100), between(-20, 80)};
        es_vector by = {between(-90, 90), between(-90, 90)};
        es_aabb box = {p, {p.x + 30, p.y + 20}}, other_box = {q, {q.x + 25, q.y + 35}};
        es_circle ball = {p, 15}, other_ball = {q, 22};
        es_segment lines[] = {{p, q}, {{0, 0}, {80, 60}}};
        es_outline moved = ship;
        OK(es_outline_translate(&moved, by));
        es_shape mover = ES_POLYGON(&ship);
        OK(es_translate(&mover, by));
        const es_shape slope = ES_POLYGON(&ramp), dot = ES_POINT(p.x, p.y), disc = ES_CIRCLE(p.x, p.y, 15);
        const es_shape block = ES_AABB(q.x, q.y, q.x + 25, q.y + 35);
        es_vector back = {-by.x, -by.y};

        SAME(bool, es_intersects_segments(&lines[0], &lines[1], &result),
             es_intersects(SHAPE(ES_SEGMENT(p.x, p.y, q.x, q.y)), SHAPE(ES_SEGMENT(0, 0, 80, 60)), &result));
        SAME(bool, es_intersects_polygons(&moved, &ramp, &result), es_intersects(&mover, &slope, &result));
        SAME(es_closest, es_closest_points_point_polygon(p, &ramp, &result), es_closest_points(&dot, &slope, &result));
        SAME(es_vector, es_push_out_aabbs(&box, &other_box, &result),
             es_push_out(SHAPE(ES_AABB(p.x, p.y, p.x + 30, p.y + 20)), &block, &result));
        SAME(es_vector, es_push_out_circles(&ball, &other_ball, &result),
             es_push_out(&disc, SHAPE(ES_CIRCLE(q.x, q.y, 22)), &result));
        SAME(es_vector, es_push_out_polygons(&moved, &ramp, &result), es_push_out(&mover, &slope, &result));
        SAME(es_hit, es_first_touch_point_aabb(p, by, &other_box, &result), es_first_touch(&dot, by, &block, &result));
        SAME(es_hit, es_first_touch_point_polygon(p, by, &ramp, &result), es_first_touch(&dot, by, &slope, &result));
        SAME(es_hit, es_first_overlap_circle_polygon(&ball, by, &ramp, &result),
             es_first_overlap(&disc, by, &slope, &result));
        SAME(es_hit, es_first_overlap_polygons(&moved, back, &ramp, &result),
             es_first_overlap(&mover, back, &slope, &result));
    }
}

void test_pairs(void) {
    OK(es_polygon_init(&ramp, ramp_vertices, 3));
    OK(es_polygon_init(&ship, ship_vertices, 3));
    distances();
    round_shapes_are_solids();
    contacts();
    casts();
    typed_calls_agree_with_tagged_ones();
}
