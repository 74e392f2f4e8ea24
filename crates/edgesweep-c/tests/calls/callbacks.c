// Obstacles that come from the caller's own code, used well and badly.

#include "check.h"

static const es_obstacle wall = ES_OBSTACLE(ES_AABB(20, -50, 30, 50), 3, 0, 0, 0, 0);

static es_status shoot(es_visit visit, void *context, es_hit *hit) {
    return es_cast_ray(&(es_level){.visit = visit, .context = context}, AT(0, 0), BY(40, 0), hit);
}

// The sanitizer would see a query that kept any of this.
static void show_a_passing_polygon(void *context, const es_aabb *window, const es_visitor *visitor) {
    const es_point corners[] = {{20, -50}, {30, 0}, {20, 50}};
    es_point *vertices = memcpy(malloc(sizeof corners), corners, sizeof corners);
    es_outline *outline = malloc(sizeof *outline);
    (void)context, (void)window;
    OK(es_polygon_init(outline, vertices, 3));
    OK(es_show(visitor, &(es_obstacle){.shape = ES_POLYGON(outline), .id = 8}));
    free(outline);
    free(vertices);
}

static void ask_another_level_first(void *context, const es_aabb *window, const es_visitor *visitor) {
    es_hit hit;
    OK(shoot(show_a_passing_polygon, context, &hit));
    CHECK(hit.id == 8 && window->min.y <= 0 && 0 <= window->max.y);
    OK(es_show(visitor, &wall));
}

typedef struct {
    const es_obstacle *obstacle;
    es_status status;
} misuse;

static void show_a_bad_one(void *context, const es_aabb *window, const es_visitor *visitor) {
    const misuse *bad = context;
    (void)window;
    GIVES(ES_NULL_POINTER, es_show(NULL, &wall));
    GIVES(bad->status, es_show(visitor, bad->obstacle));
    OK(es_show(visitor, &wall));
}

// It keeps the first visitor, as one might in a global.
static void show_to_the_outermost(void *context, const es_aabb *window, const es_visitor *visitor) {
    const es_visitor **outermost = context;
    (void)window;
    if (*outermost) {
        GIVES(ES_BUSY_VISITOR, es_show(*outermost, &wall));
    } else {
        *outermost = visitor;
        OK(es_show(visitor, &wall));
        *outermost = NULL;
    }
}

void test_callbacks(void) {
    const es_level passing = {.visit = show_a_passing_polygon};
    es_hit hit;
    es_slide slide;
    OK(shoot(show_a_passing_polygon, NULL, &hit));
    CHECK(hit.id == 8 && IS(hit.point, 20, 0));
    OK(es_move_and_slide(&passing, SHAPE(ES_CIRCLE(0, 0, 4)), BY(40, 9), &(es_slide_rules){0}, &slide));
    CHECK(IS(slide.offset, 16, 9) && slide.wall.id == 8);
    OK(shoot(ask_another_level_first, NULL, &hit));
    CHECK(hit.id == 3);

    misuse misuses[] = {
        {NULL, ES_NULL_POINTER},
        {&(es_obstacle){.id = 1}, ES_BAD_KIND},
        {&(es_obstacle){.shape = ES_CIRCLE(999, 999, -1)}, ES_NEGATIVE_RADIUS},
        {&(es_obstacle){.shape = ES_POINT(0, 0), .flags = ES_SOLID}, ES_UNKNOWN_FLAG},
    };
    for (size_t i = 0; i < COUNT(misuses); i++) {
        hit.id = 77;
        GIVES(misuses[i].status, shoot(show_a_bad_one, &misuses[i], &hit));
        CHECK(hit.id == 77);
    }

    // For a point on an obstacle's side, the query asks again what lies beyond that side.
    const es_visitor *outermost = NULL;
    const es_level nested = {.visit = show_to_the_outermost, .context = &outermost};
    size_t count;
    GIVES(ES_BUSY_VISITOR, es_each_overlap(&nested, SHAPE(ES_POINT(20, 0)), NULL, 0, &count));
}
