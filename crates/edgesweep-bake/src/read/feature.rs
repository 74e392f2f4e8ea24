//! What GeoJSON and WKT have in common: named geometries, in degrees or on a plane.

use std::collections::BTreeSet;
use std::path::Path;

use crate::error::{Locate, Result, refuse};
use crate::limits::{PARTS, VERTICES, read_text};
use crate::projection::{Projection, check_degrees};
use crate::rounder::{Ring, Rounder};
use crate::scalar::Kind;
use crate::scene::{Figure, Marker, Object, Point, Scene, Traits};
use crate::{Baker, Coordinates};

#[derive(Default)]
pub struct Feature {
    /// Where it is in the file, for messages.
    pub place: String,
    pub name: Option<String>,
    /// Whether the file says that it is in longitude and latitude.
    pub is_in_degrees: bool,
    pub has_heights: bool,
    /// The keys of the properties that are not read.
    pub unread: Vec<String>,
    pub points: Vec<Point>,
    pub lines: Vec<Vec<Point>>,
    pub areas: Vec<Vec<Ring>>,
}

impl Feature {
    /// Adds one area, from the border and then the holes of each of its parts.
    pub fn add_area(&mut self, parts: Vec<Vec<Vec<Point>>>) {
        let rings = parts.into_iter().flat_map(|rings| rings.into_iter().enumerate());
        let rings: Vec<_> =
            rings.map(|(at, vertices)| Ring { vertices, is_hole: at > 0 }).collect();
        if !rings.is_empty() {
            self.areas.push(rings);
        }
    }

    fn part_count(&self) -> usize {
        self.points.len() + self.lines.len() + self.areas.iter().map(Vec::len).sum::<usize>()
    }

    fn vertices(&mut self) -> impl Iterator<Item = &mut Point> {
        let rings = self.areas.iter_mut().flatten().flat_map(|ring| &mut ring.vertices);
        rings.chain(self.lines.iter_mut().flatten()).chain(&mut self.points)
    }
}

pub fn bake(
    read: fn(&str) -> Result<Vec<Feature>>,
    path: &Path,
    baker: &Baker,
    rounder: &mut Rounder<'_>,
) -> Result<Scene> {
    if !baker.layers.is_empty() {
        refuse!("--layer is for Tiled maps");
    }
    let mut scene = Scene::default();
    if let Coordinates::About(origin) = baker.coordinates {
        if baker.scalar.kind != Kind::Float && baker.scalar.fraction_bits > 32 {
            refuse!("metres can have at most 32 bits of fraction");
        }
        scene.projection = Some(Projection::new(origin)?);
    }
    let mut features = read(&read_text(path, &mut 0)?)?;
    PARTS.check(features.iter().map(Feature::part_count).sum::<usize>())?;
    VERTICES.check(features.iter_mut().flat_map(Feature::vertices).count())?;
    if features.iter().any(|feature| feature.has_heights) {
        scene.notes.push("skipped the heights: only x and y are baked".into());
    }
    // Some editors save a circle as a point with a `radius`.
    let unread: BTreeSet<_> = features.iter().flat_map(|feature| &feature.unread).collect();
    if !unread.is_empty() {
        let keys = Vec::from_iter(unread);
        scene.notes.push(format!("skipped the properties {keys:?}: only the name is read"));
    }
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    for (id, mut feature) in (1..).zip(features) {
        let name = feature.name.take().filter(|name| !name.is_empty());
        let place = match &name {
            Some(name) => format!("{} {name:?}", feature.place),
            None => feature.place.clone(),
        };
        project(&mut feature, baker, &mut scene).at(&place)?;
        add(feature, name.unwrap_or(stem.to_string()), id, rounder, &mut scene).at(&place)?;
    }
    if scene.objects.is_empty() {
        refuse!("there is nothing to bake: it has no area and no line");
    }
    scene.notes.extend(scene.projection.as_ref().map(Projection::note));
    Ok(scene)
}

fn project(feature: &mut Feature, baker: &Baker, scene: &mut Scene) -> Result<()> {
    let needs_origin = feature.is_in_degrees && baker.coordinates == Coordinates::Unsaid;
    for vertex in feature.vertices() {
        if let Some(projection) = &mut scene.projection {
            *vertex = projection.project(*vertex)?;
        } else if needs_origin {
            check_degrees(*vertex)?;
            refuse!(
                "longitude and latitude need an origin for their metres, such as --origin {},{}. \
                 Or --planar takes coordinates as they are",
                vertex.x,
                vertex.y
            );
        }
    }
    Ok(())
}

fn add(
    Feature { points, lines, areas, .. }: Feature,
    name: String,
    id: u32,
    rounder: &mut Rounder<'_>,
    scene: &mut Scene,
) -> Result<()> {
    if points.is_empty() && lines.is_empty() && areas.is_empty() {
        refuse!("it has no geometry");
    }
    let mut parts = Vec::new();
    for rings in areas {
        parts.push((Figure::Region(rounder.rings(&rings)?), Traits::PLAIN));
    }
    for line in lines {
        parts.push((rounder.polyline(&line)?, Traits::PLAIN));
    }
    for point in points {
        scene.markers.push(Marker { name: name.clone(), at: rounder.point(point)? });
    }
    if !parts.is_empty() {
        scene.objects.push(Object { name, id, parts });
    }
    Ok(())
}
