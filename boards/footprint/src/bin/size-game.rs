//! What a small game calls: a broad phase, a turned polygon, a push-out, a ray, a cast and a slide.

#![no_std]
#![no_main]

use core::hint::black_box;
use edgesweep::{Angle, BroadPhase, Collider, Error, Layers, PolygonBuf, Transform};
use footprint::stage::{Stage, push_out, slide};

board::entry!(main);

type Buffers = (BroadPhase<i32, 8>, PolygonBuf<i32, 8>);

fn main() {
    footprint::measure(&mut (BroadPhase::new(), PolygonBuf::new()), |(.., stage), buffers| {
        black_box(&frame::<0>(stage, buffers));
        black_box(&frame::<1>(stage, buffers));
    });
}

/// Each `SHIP` is a copy of the code, so that every query has two callers.
fn frame<const SHIP: usize>(stage: &Stage, (bodies, turned): &mut Buffers) -> Result<(), Error> {
    let (ship, rock) = (&stage.polygons[SHIP], &stage.polygons[1 - SHIP]);
    black_box(ship.intersects(rock));
    black_box(&push_out(ship, rock));
    black_box(&stage.point.first_touch(stage.motion, rock));
    black_box(&ship.first_overlap(stage.motion, rock));
    black_box(&slide(stage, SHIP));

    let rotation = Transform::rotation(Angle::from_bits(stage.motion.x as u32));
    black_box(&turned.set_transformed(ship, &rotation, stage.point));

    let handle = bodies.insert(rock.bounds(), Layers::ALL)?;
    bodies.update(handle, ship.bounds())?;
    bodies.pairs().for_each(|pair| _ = black_box(pair));
    Ok(())
}
