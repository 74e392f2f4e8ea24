// Every initialiser is a constant in C++ too, and the calls link.

#include "edgesweep.h"

ES_BAKED_FORMAT(1);

constexpr es_point corners[] = {{0, 0}, {8, 0}, {8, 4}};
constexpr es_outline ramp = ES_BAKED_POLYGON(corners, 3, NULL, 0, 0, 1, 0, 0, 8, 4);
constexpr es_outline rope = ES_BAKED_POLYLINE(corners, 3, NULL, 0, 0, 0, 8, 4);
constexpr es_shape shapes[] = {
    ES_POINT(1, 1),     ES_SEGMENT(0, 0, 1, 1), ES_AABB(0, 0, 1, 1), ES_CIRCLE(1, 1, 1),
    ES_POLYLINE(&rope), ES_POLYGON(&ramp),      ES_REGION(&ramp, 1), ES_CAPSULE(1, 1, 2, 2, 1),
};
constexpr uint8_t entries[] = {0};
constexpr es_tile tile = ES_TILE(shapes, 8, 0, 0, 0, 0);
constexpr es_tile_map map = ES_TILE_MAP(entries, 1, 1, 0, 0, 8, 8, &tile, 1, 0, 0, 0, 0, 0, 0);
constexpr es_obstacle post = ES_OBSTACLE(ES_CIRCLE(20, 4, 2), 7, 0, 0, 0, 0);
constexpr es_level level = ES_LEVEL(&map, 1, &post, 1);

int main() {
    es_hit hit;
    const bool is_ok = es_verify_level(&level) == ES_OK && es_cast_ray(&level, {10, 4}, {20, 0}, &hit) == ES_OK;
    return !(is_ok && hit.outcome == ES_HIT && hit.id == 7 && hit.point.x == 18);
}
