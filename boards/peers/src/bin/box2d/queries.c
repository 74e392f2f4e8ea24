// The everyday queries in Box2D's own calls. main.rs mirrors `Outline` and `Outcome`.

#include <box2d/collision.h>
#include <stddef.h>

typedef struct {
    b2Vec2 vertices[8];
    int count;
    float radius;
} Outline;

typedef struct {
    bool is_hit;
    b2Vec2 vector;
    b2Vec2 points[2];
    float distance;
} Outcome;

// Both bodies, placed in the world, in every form that a query takes. Box2D reports on its shape A
// and moves its shape B, so A is the second body.
typedef struct {
    b2Circle circles[2];
    b2Polygon polygons[2];
    b2AABB boxes[2];
    b2RayCastInput ray;
    b2DistanceInput distance;
    b2ShapeCastPairInput cast;
} Scene;

// The scene lasts until the next call.
const Scene* make_scene(const Outline outlines[2], const b2Vec2* motion) {
    static Scene scene;
    b2ShapeProxy proxies[2];
    for (int i = 0; i < 2; i++) {
        const Outline* outline = &outlines[i];
        proxies[i] = b2MakeProxy(outline->vertices, outline->count, outline->radius);
        scene.circles[i] = (b2Circle){outline->vertices[0], outline->radius};
        if (outline->count > 1) {
            b2Hull hull = b2ComputeHull(outline->vertices, outline->count);
            scene.polygons[i] = b2MakePolygon(&hull, 0);
            scene.boxes[i] = b2MakeAABB(outline->vertices, outline->count, 0);
        }
    }
    scene.ray = (b2RayCastInput){outlines[0].vertices[0], *motion, 1};
    scene.distance = (b2DistanceInput){proxies[1], proxies[0], b2Transform_identity, true};
    scene.cast = (b2ShapeCastPairInput){proxies[1], proxies[0], b2Transform_identity, *motion, 1, false};
    return &scene;
}

static inline b2LocalManifold of_circles(const Scene* scene) {
    return b2CollideCircles(&scene->circles[1], &scene->circles[0], b2Transform_identity);
}

static inline b2LocalManifold of_circle_and_polygon(const Scene* scene) {
    return b2CollidePolygonAndCircle(&scene->polygons[1], &scene->circles[0], b2Transform_identity);
}

static inline b2LocalManifold of_polygons(const Scene* scene) {
    return b2CollidePolygons(&scene->polygons[1], &scene->polygons[0], b2Transform_identity);
}

static inline void push_out(b2LocalManifold manifold, Outcome* outcome) {
    if (manifold.pointCount > 0) {
        float separation = manifold.points[0].separation;
        if (manifold.pointCount > 1) {
            separation = b2MinFloat(separation, manifold.points[1].separation);
        }
        outcome->is_hit = separation < 0;
        outcome->vector = b2MulSV(-separation, manifold.normal);
    }
}

static inline void impact(b2CastOutput output, Outcome* outcome) {
    outcome->is_hit = output.hit;
    outcome->points[0] = output.point;
    outcome->vector = output.normal;
}

void collide_circles(const Scene* scene, Outcome* outcome) {
    push_out(of_circles(scene), outcome);
}

void collide_circle_and_polygon(const Scene* scene, Outcome* outcome) {
    push_out(of_circle_and_polygon(scene), outcome);
}

void collide_polygons(const Scene* scene, Outcome* outcome) {
    push_out(of_polygons(scene), outcome);
}

void overlap_boxes(const Scene* scene, Outcome* outcome) {
    outcome->is_hit = b2AABB_Overlaps(scene->boxes[0], scene->boxes[1]);
}

void overlap_by_distance(const Scene* scene, Outcome* outcome) {
    b2SimplexCache cache = {0};
    outcome->is_hit = b2ShapeDistance(&scene->distance, &cache, NULL, 0).distance < 0.0001f;
}

void ray_at_circle(const Scene* scene, Outcome* outcome) {
    impact(b2RayCastCircle(&scene->circles[1], &scene->ray), outcome);
}

void ray_at_polygon(const Scene* scene, Outcome* outcome) {
    impact(b2RayCastPolygon(&scene->polygons[1], &scene->ray), outcome);
}

void cast_shape(const Scene* scene, Outcome* outcome) {
    impact(b2ShapeCast(&scene->cast), outcome);
}

void closest_points(const Scene* scene, Outcome* outcome) {
    b2SimplexCache cache = {0};
    b2DistanceOutput output = b2ShapeDistance(&scene->distance, &cache, NULL, 0);
    outcome->points[0] = output.pointB;
    outcome->points[1] = output.pointA;
    outcome->distance = output.distance;
}
