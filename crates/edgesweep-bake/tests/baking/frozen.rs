//! Source that version 1 of the format wrote. Users keep such files, so `tests/v1` is never edited.

use edgesweep::baked::verify;
use edgesweep::levels::Level;
use edgesweep::{Aabb, Collider, Obstacles, Point, aabb, point, vector};

use crate::*;

#[path = "../v1/farm.rs"]
mod farm;
#[path = "../v1/yard.rs"]
mod yard;

#[test]
fn the_baker_still_writes_version_1() {
    let yard = baker("I24F8").bake(sample("yard.tmx")).unwrap();
    let farm = baker("I24F8").origin(8.54, 47.39).bake(sample("farm.geojson")).unwrap();
    for (name, baked) in [("yard", yard), ("farm", farm)] {
        for (ending, source) in [("rs", baked.to_rust()), ("h", baked.to_c().unwrap())] {
            let frozen = fs::read_to_string(sample(&format!("{name}.{ending}"))).unwrap();
            assert!(source == frozen, "{name}.{ending} differs: keep the new one in a new folder");
        }
    }
}

#[test]
fn every_shape_verifies() {
    let (everywhere, mut count): (Aabb<_>, _) = (aabb![(-999, -999), (999, 999)], 0);
    (yard::LEVEL, farm::LEVEL).visit(&everywhere, &mut |obstacle| {
        assert_eq!(verify(obstacle.shape), Ok(()));
        count += 1;
    });
    assert_eq!(count, 32);
}

#[test]
fn the_yard_is_as_it_was_drawn() {
    let drop = |from: Point<_>| {
        let hit = yard::LEVEL.cast_ray(from, vector!(0, 99)).unwrap().hit().unwrap();
        (hit.point().y.to_num::<f32>(), hit.id)
    };
    let cell = |column, row| yard::GROUND.cell(column, row).unwrap().id;
    assert_eq!(yard::SPAWN, point!(8, 48.5));
    assert_eq!(drop(yard::SPAWN), (64.0, cell(0, 4)));
    assert_eq!(drop(point!(60, 30)), (62.0, cell(3, 3)), "the flipped slope");
    assert_eq!(drop(point!(88, 30)), (43.0, cell(5, 3)), "the crown that overhangs");
    assert_eq!(drop(point!(60, 0)), (16.0, cell(3, 1)), "the one-way ledge");
    assert!(yard::LEVEL.has_line_of_sight(point!(60, 30), point!(60, 0)).unwrap());
    assert_eq!(drop(point!(125, -30)), (52.0, yard::CRATE_ID), "through the pond");
    assert_eq!(drop(point!(70, -30)), (-20.0, yard::LOG_ID));
    assert_eq!(drop(point!(30, -30)), (-4.0, yard::ROPE_ID));
    assert_eq!(drop(point!(208, 0)), (22.0, yard::TREE_ID));
    assert_eq!(drop(point!(188, 0)), (40.0, yard::DOOR_ID));
    assert!(!yard::LEVEL.masked(1).has_overlap(&point!(188, 50)));
    let mut sensors = Vec::new();
    yard::LEVEL
        .each_sensor(&point!(165, -30), &[vector!(0, 50)], |it| sensors.push(it.id))
        .unwrap();
    assert_eq!(sensors, [cell(10, 1), yard::POND_ID]);
}

#[test]
fn the_farm_is_as_it_was_surveyed() {
    let is_in = |longitude, latitude| {
        farm::FIELD.intersects(&farm::from_degrees(longitude, latitude).unwrap())
    };
    assert_eq!(farm::from_degrees(85_390_000, 473_895_000), Some(farm::HOME));
    assert!(is_in(85_400_000, 473_900_000) && is_in(85_435_000, 473_895_000));
    assert!(!is_in(85_408_000, 473_904_000), "the hole");
    assert!(!is_in(85_428_000, 473_895_000), "between the parts");
    for extreme in [i32::MIN, i32::MAX] {
        assert_eq!(farm::from_degrees(extreme, extreme), None);
    }
}
