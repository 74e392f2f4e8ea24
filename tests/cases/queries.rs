//! Puts each kind of query to the library, in every way that it can be asked.

use std::fmt::Debug;

use edgesweep::{
    Cast, Collider, EdgeSweep, Intersection, Method, Outline, Point, Polyline, Segment, Shape,
    Solid, Vector,
};

use crate::case::{Case, Outcome, Vertices, Written, parse_number};

pub fn check<S: Written>(case: &Case) -> Outcome {
    ask::<S>(case).map_err(|error| format!("as {}: {error}", std::any::type_name::<S>()).into())
}

fn ask<S: Written>(case: &Case) -> Outcome {
    let a = Vertices::<S>::parse(case.shapes[0])?;
    let b = Vertices::<S>::parse(case.shapes[1])?;
    let mut rings = (Vec::new(), Vec::new());
    let (first, second) = (a.shape(&mut rings.0)?, b.shape(&mut rings.1)?);
    match case.query {
        "orient" => expect(case, [a.segment()?.orientation(b.point()?)]),
        "meet" => meet(case, a.segment()?, b.segment()?),
        "locate" => match first {
            Shape::Polygon(polygon) => expect(case, [polygon.locate(b.point()?)]),
            Shape::Region(region) => expect(case, [region.locate(b.point()?)]),
            _ => Err("the shape must be a polygon".into()),
        },
        "intersects" => expect(case, [first.intersects(&second), second.intersects(&first)]),
        "overlaps" => expect(case, [first.overlaps(&second), second.overlaps(&first)]),
        "covers" => match first {
            Shape::Polygon(polygon) => expect(case, [polygon.covers(&second)]),
            Shape::Region(region) => expect(case, [region.covers(&second)]),
            _ => Err("the shape must be a polygon".into()),
        },
        "edge_pairs" => edge_pairs(case, a.outline()?, b.outline()?),
        "first_touch" => cast(case, first.first_touch(motion(case)?, &second)?),
        "first_overlap" => cast(case, first.first_overlap(motion(case)?, &second)?),
        "depth" => depth(case, first, second).and(depth(case, second, first)),
        unknown => Err(format!("unknown query `{unknown}`").into()),
    }
}

/// Every answer must be the expected one, which the files write in lower case.
fn expect(case: &Case, answers: impl IntoIterator<Item: Debug>) -> Outcome {
    answers.into_iter().try_for_each(|answer| {
        let answer = format!("{answer:?}").to_lowercase();
        verdict(case, answer == case.expected, &answer)
    })
}

fn verdict(case: &Case, is_right: bool, answer: &str) -> Outcome {
    match is_right {
        true => Ok(()),
        false => Err(format!("expected `{}`, got `{answer}`", case.expected).into()),
    }
}

fn depth<S: Written>(case: &Case, a: Shape<S>, b: Shape<S>) -> Outcome {
    let Some(contact) = a.contact(&b) else { return expect(case, [None::<()>]) };
    let push = contact.push_out()?;
    let length = push.x.to_double().hypot(push.y.to_double());
    let depth = contact.manifolds().next().ok_or("no manifold")?.depth()?.to_double();
    let wanted: f64 = case.expected.parse().unwrap_or(f64::NAN);
    let corners = [a, b].map(|shape| [shape.bounds().min(), shape.bounds().max()]);
    let ulp = coordinates(corners.as_flattened()).into_iter().filter_map(S::ulp).reduce(f64::max);
    let (below, above) = ulp.map_or((0.0, 1.5), |ulp| (ulp, 16.0 * ulp));
    let rounding = wanted * 4.0 * f64::EPSILON;
    let allowed = wanted - below - rounding..=wanted + above + rounding;
    let is_clear = !a.translated(push)?.overlaps(&b);
    let is_right = is_clear && allowed.contains(&length) && allowed.contains(&depth);
    verdict(case, is_right, &format!("depth {depth}, push-out {length}, clear {is_clear}"))
}

fn edge_pairs<S: Written>(case: &Case, a: Polyline<S>, b: Polyline<S>) -> Outcome {
    let swept = EdgeSweep::<S, 2048>::new().intersections(&a, &b, None)?.count();
    expect(case, [a.edge_intersections(&b).count(), b.edge_intersections(&a).count(), swept])
}

fn meet<S: Written>(case: &Case, a: Segment<S>, b: Segment<S>) -> Outcome {
    let mut words = case.expected.split(' ');
    let wanted_kind = words.next().unwrap_or_default();
    let wanted = words.map(parse_number).collect::<Outcome<Vec<S>>>()?;
    let ends = coordinates(&[a.start, a.end, b.start, b.end]);
    let ulp = ends.iter().filter_map(|value| value.ulp()).reduce(f64::max);
    let is_close = |(&got, &wanted): (&S, &S)| match ulp {
        Some(ulp) if wanted_kind == "cross" => (got - wanted).to_double().abs() <= 4.0 * ulp,
        _ => got == wanted,
    };

    for (a, b) in [(a, b), (b, a)] {
        let methods = [Method::SignedArea, Method::Projection, Method::LineEquation];
        let by_each_method = methods.map(|method| a.intersection_by(&b, method));
        for intersection in by_each_method.into_iter().chain([a.intersection(&b)]) {
            let (kind, got) = match intersection {
                None => ("disjoint", vec![]),
                Some(Intersection::Cross(crossing)) => ("cross", coordinates(&[crossing.point()])),
                Some(Intersection::Touch(point)) => ("touch", coordinates(&[point])),
                Some(Intersection::Overlap(part)) => {
                    ("overlap", coordinates(&[part.start, part.end]))
                }
            };
            let is_right = (kind, got.len()) == (wanted_kind, wanted.len())
                && got.iter().zip(&wanted).all(is_close);
            let numbers: String = got.iter().map(|value| format!(" {}", value.to_raw())).collect();
            verdict(case, is_right, &format!("{kind}{numbers}"))?;
        }
        let (intersects, crosses) = (a.intersects(&b), a.crosses(&b));
        let is_right = (intersects, crosses) == (wanted_kind != "disjoint", wanted_kind == "cross");
        verdict(case, is_right, &format!("intersects {intersects}, crosses {crosses}"))?;
    }
    Ok(())
}

fn motion<S: Written>(case: &Case) -> Outcome<Vector<S>> {
    let text = case.shapes.get(2).ok_or("a cast needs a motion")?;
    Ok(Vertices::parse(text)?.point()?.to_vector())
}

fn cast<S: Written>(case: &Case, cast: Cast<S>) -> Outcome {
    let time = match cast {
        Cast::Hit(hit) => hit.time.convert::<f64>()?,
        // Shapes that overlap touch from the start.
        Cast::Overlapping if case.query == "first_touch" => 0.0,
        other => return expect(case, [other]),
    };
    let wanted = case.expected.strip_prefix("hit ").and_then(|time| time.parse::<f64>().ok());
    verdict(
        case,
        wanted.is_some_and(|wanted| (time - wanted).abs() <= 1e-9),
        &format!("hit {time}"),
    )
}

fn coordinates<S: Written>(points: &[Point<S>]) -> Vec<S> {
    points.iter().flat_map(|point| [point.x, point.y]).collect()
}
