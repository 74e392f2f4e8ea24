//! Tiled maps: which layers collide, and their objects.

mod check;
mod files;
mod placement;
mod properties;
mod shapes;
mod tiles;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use tiled::{Layer, LayerType, ObjectShape, Orientation};

use crate::error::{Locate, Result, refuse};
use crate::limits::PARTS;
use crate::rounder::Rounder;
use crate::scene::{Figure, Marker, Object, Point, Scene};
use crate::{Baker, Coordinates};
use placement::{Placement, written};
use properties::Properties;
use shapes::is_point;
use tiles::{Source, properties_of};

struct Reader<'a, 'b> {
    rounder: &'a mut Rounder<'b>,
    /// The layers that collide whatever their properties say.
    chosen: &'a [String],
    /// The names of all layers so far.
    seen: Vec<String>,
    cell: Point,
    /// How many have been baked so far.
    cells: u64,
    parts: usize,
    noted: HashSet<String>,
    scene: Scene,
}

/// What a layer has from itself and from the groups around it.
#[derive(Clone, Copy)]
struct Setting {
    placement: Placement,
    properties: Properties,
    has_parallax: bool,
}

pub fn read(
    path: &Path,
    baker: &Baker,
    rounder: &mut Rounder<'_>,
) -> Result<(Scene, Vec<PathBuf>)> {
    if matches!(baker.coordinates, Coordinates::About(_)) {
        refuse!("--origin is for GeoJSON and WKT");
    }
    let (map, files) = files::load(path)?;
    if map.orientation != Orientation::Orthogonal {
        refuse!("the map is {}, and only an orthogonal one can be baked", map.orientation);
    } else if map.tile_width == 0 || map.tile_height == 0 {
        refuse!("the map's cells have no size");
    }
    let mut reader = Reader {
        rounder,
        chosen: &baker.layers,
        seen: Vec::new(),
        cell: Point::new(map.tile_width.into(), map.tile_height.into()),
        cells: 0,
        parts: 0,
        noted: HashSet::new(),
        scene: Scene { is_y_down: true, ..Scene::default() },
    };
    let (placement, properties) = (Placement::shift(0.0, 0.0), Properties::default());
    for layer in map.layers() {
        reader.layer(layer, Setting { placement, properties, has_parallax: false })?;
    }

    let Reader { mut scene, seen, .. } = reader;
    if let Some(name) = baker.layers.iter().find(|name| !seen.contains(name)) {
        refuse!("there is no layer {name:?}: the layers are {seen:?}");
    } else if scene.objects.is_empty() && scene.grids.iter().all(|grid| grid.tiles.len() == 1) {
        refuse!(
            "there is nothing to bake: give a layer the property solid=true, or name it with --layer. \
             The layers are {seen:?}"
        );
    }
    number_cells(&mut scene)?;
    Ok((scene, files))
}

/// As in Tiled, an object with no class has its tile's.
fn name_of(object: &tiled::Object<'_>) -> String {
    let tile = object.get_tile().and_then(|used| used.get_tile());
    let mut names = [&object.name, &object.user_type]
        .into_iter()
        .chain(tile.as_ref().map(|tile| &tile.user_type));
    names.find(|name| !name.is_empty()).cloned().unwrap_or(format!("object {}", object.id()))
}

/// Cells' ids follow the objects', with one to spare after each layer for its outside.
fn number_cells(scene: &mut Scene) -> Result<()> {
    let mut next = scene.objects.iter().map(|object| u64::from(object.id) + 1).max().unwrap_or(0);
    for grid in &mut scene.grids {
        let end = next + grid.entries.len() as u64;
        u32::try_from(end).at("the objects' ids leave none for the cells")?;
        (grid.first_id, next) = (next as u32, end + 1);
    }
    Ok(())
}

impl Reader<'_, '_> {
    fn layer(&mut self, layer: Layer<'_>, outer: Setting) -> Result<()> {
        let (name, place) = (&layer.name, format!("layer {:?}", layer.name));
        self.seen.push(name.clone());
        let mut properties = Properties::read(&layer.properties).at(&place)?.or(outer.properties);
        if self.chosen.contains(name) {
            properties.solid = Some(true);
        }
        let setting = Setting {
            placement: Placement::shift(written(layer.offset_x), written(layer.offset_y))
                .then(outer.placement),
            properties,
            has_parallax: outer.has_parallax || (layer.parallax_x, layer.parallax_y) != (1.0, 1.0),
        };
        let is_solid = properties.solid == Some(true);
        match layer.layer_type() {
            LayerType::Group(group) => group.layers().try_for_each(|it| self.layer(it, setting))?,
            LayerType::Tiles(_) | LayerType::Objects(_) if is_solid && setting.has_parallax => {
                refuse!("{place} has parallax, so it has no one place in the level")
            }
            LayerType::Tiles(tiles) if is_solid => {
                self.tile_layer(name, &tiles, setting).at(place)?
            }
            LayerType::Tiles(_) => self.note(format!("skipped the {place}, which is not solid")),
            LayerType::Image(_) => self.note(format!("skipped the {place}, which is a picture")),
            LayerType::Objects(objects) => {
                let mut skipped = 0;
                for object in objects.objects() {
                    let place = format!("{place}, object {} {:?}", object.id(), object.name);
                    skipped += usize::from(!self.object(&object, setting, &place).at(&place)?);
                }
                if skipped > 0 {
                    let all = objects.objects().len();
                    self.note(format!(
                        "skipped {skipped} of {all} objects in the {place} for not being solid"
                    ));
                }
            }
        }
        Ok(())
    }

    /// Returns whether anything was made of it.
    fn object(&mut self, object: &tiled::Object<'_>, outer: Setting, place: &str) -> Result<bool> {
        let name = name_of(object);
        let at = Placement::of_object(object).then(outer.placement);
        if object.get_tile().is_none() && is_point(&object.shape) {
            self.count_parts(1)?;
            self.scene.markers.push(Marker { name, at: self.rounder.point(at.place(0.0, 0.0))? });
            return Ok(true);
        }
        let own = Properties::read(&object.properties)?;
        let of_tile = object.get_tile().map(|used| properties_of(used.get_tileset(), used.id()));
        let of_tile = of_tile.transpose()?.unwrap_or_default();
        if own.or(of_tile).or(outer.properties).solid != Some(true) {
            return Ok(false);
        }
        let parts: Vec<_> = (self.parts(object, own, at, place)?.into_iter())
            .map(|(figure, inner)| (figure, own.or(inner).or(outer.properties).traits()))
            .collect();
        self.count_parts(parts.len())?;
        let is_solid = !parts.is_empty();
        self.scene.objects.extend(is_solid.then_some(Object { name, id: object.id(), parts }));
        Ok(is_solid)
    }

    /// An object's shape, or those of its tile with their properties.
    fn parts(
        &mut self,
        object: &tiled::Object<'_>,
        own: Properties,
        at: Placement,
        place: &str,
    ) -> Result<Vec<(Figure, Properties)>> {
        let (Some(used), &ObjectShape::Rect { width, height }) = (object.get_tile(), &object.shape)
        else {
            return Ok(vec![(self.figure(&object.shape, at, place)?, Properties::default())]);
        };
        let tile = Source::find(used.get_tileset(), used.id())?;
        let size = Point::new(written(width), written(height));
        let at =
            Placement::in_object(&tile, [used.flip_d, used.flip_h, used.flip_v], size).then(at);
        let drawn = self.drawn(&tile, at, own.solid)?;
        match drawn.shapes {
            Some(shapes) => Ok(shapes),
            None => Ok(vec![(self.rectangle(tile.size(), at)?, drawn.properties)]),
        }
    }

    fn count_parts(&mut self, more: usize) -> Result<()> {
        self.parts += more;
        PARTS.check(self.parts)
    }

    /// A tile is read again for each of its flips, and noted once.
    fn note(&mut self, note: String) {
        if self.noted.insert(note.clone()) {
            self.scene.notes.push(note);
        }
    }
}
