// Asks the `i32` and `i16` cases of the files that are named. tests/cases/README.md, at the root of
// the repository, has the format.

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "edgesweep.h"

enum { MOST_VERTICES = 4096, MOST_RINGS = 64 };

typedef struct {
    es_point vertices[MOST_VERTICES];
    es_outline rings[MOST_RINGS];
    es_shape shape;
    // The same edges, even for a segment.
    es_shape edges;
} figure;

typedef struct {
    const char *query, *expected;
    figure a, b, motion;
} question;

// What went wrong in the case that is being asked.
static char complaint[200];

static void ok(es_status status) {
    if (status != ES_OK) snprintf(complaint, sizeof complaint, "%s", es_status_name(status));
}

static void expect(const question *it, const char *answer) {
    if (!*complaint && strcmp(answer, it->expected) != 0) snprintf(complaint, sizeof complaint, "got `%s`", answer);
}

// A ring of WKT is the numbers before a `)`.
static void read_wkt(figure *it, char *text) {
    const bool is_polygon = strstr(text, "POLYGON") != NULL;
    size_t count = 0, first = 0, rings = 0;
    while ((text = strpbrk(text, ")-0123456789")) != NULL) {
        if (count == MOST_VERTICES || rings == MOST_RINGS) {
            ok(ES_CAPACITY);
            return;
        } else if (*text != ')') {
            it->vertices[count].x = (int32_t)strtol(text, &text, 10);
            it->vertices[count++].y = (int32_t)strtol(text, &text, 10);
            continue;
        } else if (count - first > 1) {
            es_outline *ring = &it->rings[rings++];
            ok(is_polygon ? es_polygon_init(ring, &it->vertices[first], count - first)
                          : es_polyline_init(ring, &it->vertices[first], count - first, false));
        }
        first = count, text++;
    }
    const es_point *at = it->vertices;
    it->edges = (es_shape)ES_POLYLINE(it->rings);
    it->shape = rings > 1    ? (es_shape)ES_REGION(it->rings, rings)
                : is_polygon ? (es_shape)ES_POLYGON(it->rings)
                : count == 1 ? (es_shape)ES_POINT(at[0].x, at[0].y)
                : count == 2 ? (es_shape)ES_SEGMENT(at[0].x, at[0].y, at[1].x, at[1].y)
                             : it->edges;
}

static void orient(const question *it) {
    int32_t side = 0;
    ok(es_segment_orientation(&(es_segment){it->a.shape.a, it->a.shape.b}, it->b.shape.a, &side));
    expect(it, side == 1 ? "left" : side == -1 ? "right" : "collinear");
}

static void meet(const question *it, const es_shape *first, const es_shape *second) {
    static const char *const formats[] = {
        [ES_SEGMENTS_DISJOINT] = "disjoint",
        [ES_SEGMENTS_CROSS] = "cross %d %d",
        [ES_SEGMENTS_TOUCH] = "touch %d %d",
        [ES_SEGMENTS_OVERLAP] = "overlap %d %d %d %d",
    };
    const es_segment a = {first->a, first->b}, b = {second->a, second->b};
    es_intersection found[4] = {{0}};
    bool intersects, crosses;
    ok(es_segment_intersection_by(&a, &b, ES_METHOD_SIGNED_AREA, &found[0]));
    ok(es_segment_intersection_by(&a, &b, ES_METHOD_PROJECTION, &found[1]));
    ok(es_segment_intersection_by(&a, &b, ES_METHOD_LINE_EQUATION, &found[2]));
    ok(es_segment_intersection(&a, &b, &found[3]));
    for (int i = 0; i < 4; i++) {
        const es_segment shared = found[i].shared;
        char answer[80];
        snprintf(answer, sizeof answer, formats[found[i].meeting], shared.start.x, shared.start.y, shared.end.x, shared.end.y);
        expect(it, answer);
    }
    ok(es_intersects_segments(&a, &b, &intersects));
    ok(es_segment_crosses(&a, &b, &crosses));
    if (intersects != (found->meeting != ES_SEGMENTS_DISJOINT) || crosses != (found->meeting == ES_SEGMENTS_CROSS)) {
        expect(it, "another answer from a yes-or-no call");
    }
}

static void locate(const question *it) {
    es_location where = ES_OUTSIDE;
    ok(es_locate(&it->a.shape, it->b.shape.a, &where));
    expect(it, where == ES_INSIDE ? "inside" : where == ES_BOUNDARY ? "boundary" : "outside");
}

static void relate(const question *it, es_status (*call)(const es_shape *, const es_shape *, bool *), bool is_symmetric) {
    bool yes = false;
    ok(call(&it->a.shape, &it->b.shape, &yes));
    expect(it, yes ? "true" : "false");
    if (is_symmetric) ok(call(&it->b.shape, &it->a.shape, &yes));
    expect(it, yes ? "true" : "false");
}

static void edge_pairs(const question *it) {
    static es_sweep_slot slots[2 * MOST_VERTICES];
    static es_edge_pair pairs[MOST_VERTICES];
    const es_edge_set a = {&it->a.edges, NULL, 0}, b = {&it->b.edges, NULL, 0};
    size_t counts[2] = {0};
    ok(es_edge_intersections(a.shape, b.shape, pairs, MOST_VERTICES, &counts[0]));
    ok(es_sweep_intersections(&a, &b, (es_vector){0, 0}, slots, 2 * MOST_VERTICES, pairs, MOST_VERTICES, &counts[1]));
    for (int i = 0; i < 2; i++) {
        char answer[30];
        snprintf(answer, sizeof answer, "%zu", counts[i]);
        expect(it, answer);
    }
}

static void cast(const question *it, bool until_touch) {
    const es_vector motion = {it->motion.shape.a.x, it->motion.shape.a.y};
    es_hit hit = {0};
    int32_t time = 0;
    double wanted;
    ok((until_touch ? es_first_touch : es_first_overlap)(&it->a.shape, motion, &it->b.shape, &hit));
    if (hit.outcome == ES_HIT) ok(es_time_to_fixed(&hit.time, &time));
    if (hit.outcome == ES_MISS) {
        expect(it, "miss");
    } else if (hit.outcome == ES_OVERLAPPING && !until_touch) {
        expect(it, "overlapping");
    } else if (sscanf(it->expected, "hit %lf", &wanted) != 1 || fabs((double)time / ES_TIME_END - wanted) > 1e-9) {
        expect(it, "a hit at another time");
    }
}

static void depth(const question *it, es_shape a, const es_shape *b) {
    es_manifold manifold;
    es_vector push = {0, 0};
    size_t count = 0;
    bool overlaps = true;
    ok(es_manifolds(&a, b, &manifold, 1, &count));
    ok(es_push_out(&a, b, &push));
    ok(es_translate(&a, push));
    ok(es_overlaps(&a, b, &overlaps));
    const double wanted = atof(it->expected), length = hypot(push.x, push.y);
    const double least = wanted * (1 - 1e-15), most = wanted * (1 + 1e-15) + 1.5;
    if (count == 0 && length == 0) {
        expect(it, "none");
    } else if (overlaps || count != 1 || wanted == 0 || fmin(length, manifold.depth) < least ||
               fmax(length, manifold.depth) > most) {
        expect(it, "another depth or push-out");
    }
}

static void ask(const question *it) {
    const es_shape *a = &it->a.shape, *b = &it->b.shape;
#define IS(name) (strcmp(it->query, name) == 0)
    if (IS("orient")) orient(it);
    else if (IS("meet")) meet(it, a, b), meet(it, b, a);
    else if (IS("locate")) locate(it);
    else if (IS("intersects")) relate(it, es_intersects, true);
    else if (IS("overlaps")) relate(it, es_overlaps, true);
    else if (IS("covers")) relate(it, es_covers, false);
    else if (IS("edge_pairs")) edge_pairs(it);
    else if (IS("first_touch")) cast(it, true);
    else if (IS("first_overlap")) cast(it, false);
    else if (IS("depth")) depth(it, *a, b), depth(it, *b, a);
    else expect(it, "an unknown query");
}

int main(int argc, char **argv) {
    static char line[1 << 17];
    static question it;
    int cases = 0, failures = 0;
    for (int i = 1; i < argc; i++) {
        FILE *file = fopen(argv[i], "r");
        if (!file) return perror(argv[i]), 1;
        for (int number = 1; fgets(line, sizeof line, file); number++) {
            char *fields[7] = {strtok(line, "\t\r\n")};
            for (int field = 1; field < 7; field++) fields[field] = strtok(NULL, "\t\r\n");
            if (!fields[0]) continue;
            if (!fields[5]) return fprintf(stderr, "%s:%d: a case has 6 or 7 fields\n", argv[i], number), 1;
            if (strcmp(fields[1], "i32") != 0 && strcmp(fields[1], "i16") != 0) continue;
            it.query = fields[2], it.expected = fields[3], *complaint = '\0', cases++;
            read_wkt(&it.a, fields[4]);
            read_wkt(&it.b, fields[5]);
            if (fields[6]) read_wkt(&it.motion, fields[6]);
            ask(&it);
            if (*complaint) failures++, fprintf(stderr, "%s:%d: expected `%s`: %s\n", argv[i], number, it.expected, complaint);
        }
        fclose(file);
    }
    printf("c: %d cases, %d failed\n", cases, failures);
    return failures != 0 || cases == 0;
}
