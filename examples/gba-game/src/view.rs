//! Drawing. Nothing here decides anything.

use agb::display::object::{AffineMatrixObject, AffineMode, Object, ObjectAffine, SpriteVram, Tag};
use agb::display::tiled::{
    InfiniteScrolledMap, PartialUpdateStatus, RegularBackground, RegularBackgroundSize, TileFormat,
};
use agb::display::{AffineMatrix, Graphics, GraphicsFrame, HEIGHT, Priority, WIDTH};
use agb::fixnum::{Num, Vector2D, vec2};
use edgesweep::{Angle, Point, Vector};
use level::{COLUMNS, Number, ROCKET, ROWS, SENTRY, TILE};

use crate::drifter::Drifter;
use crate::shot::Shot;
use crate::world::World;

agb::include_background_gfx!(
    mod scenery,
    "000000",
    SKY => deduplicate "$OUT_DIR/sky.png",
    LAND => deduplicate "$OUT_DIR/land.png",
);

agb::include_aseprite!(
    mod sprites,
    8x16 "$OUT_DIR/hero.png",
    8x8 "$OUT_DIR/items.png",
    16x32 "$OUT_DIR/rocket.png",
    32x32 "$OUT_DIR/drifters.png",
    32x32 "$OUT_DIR/crusher.png",
    32x8 "$OUT_DIR/lift.png",
);

const PAN_SPEED: i32 = 4;

/// The frames of `items.png`.
enum Item {
    Gem,
    MissingGem,
    Shot,
    Spark,
    Ball,
    ShutEye,
    OpenEye,
    Gaze,
}

pub struct View {
    sky: RegularBackground,
    land: InfiniteScrolledMap,
    camera: Vector2D<i32>,
    // Holding these keeps them in video memory.
    hero: [SpriteVram; 4],
    items: [SpriteVram; 8],
    rocket: [SpriteVram; 2],
    drifters: [SpriteVram; 4],
    crusher: SpriteVram,
    lift: SpriteVram,
}

impl View {
    pub fn new(graphics: &mut Graphics, world: &World) -> Self {
        let background = |priority| {
            RegularBackground::new(
                priority,
                RegularBackgroundSize::Background32x32,
                TileFormat::FourBpp,
            )
        };
        graphics.set_background_palettes(scenery::PALETTES);
        let mut view = Self {
            sky: background(Priority::P3),
            land: InfiniteScrolledMap::new(background(Priority::P2)),
            camera: vec2(0, TILE),
            hero: load(&sprites::HERO),
            items: load(&sprites::ITEMS),
            rocket: load(&sprites::ROCKET),
            drifters: load(&sprites::DRIFTERS),
            crusher: sprites::CRUSHER.sprite(0).into(),
            lift: sprites::LIFT.sprite(0).into(),
        };
        for (i, &setting) in (0..).zip(scenery::SKY.tile_settings) {
            view.sky.set_tile((i % 32, i / 32), &scenery::SKY.tiles, setting);
        }
        while view.scroll(world) == PartialUpdateStatus::Continue {}
        view
    }

    pub fn draw(&mut self, world: &World, frame: &mut GraphicsFrame) {
        self.scroll(world);
        self.sky.show(frame);
        self.land.show(frame);

        for i in 0..world.score + world.gems.len() {
            let item = if i < world.score { Item::Gem } else { Item::MissingGem };
            Object::new(self.item(item).clone()).set_pos((4 + 9 * i as i32, 4)).show(frame);
        }
        self.draw_hero(world, frame);
        for shot in &world.shots {
            let (item, middle) = match *shot {
                Shot::Ready => continue,
                Shot::Flying { at, .. } => (Item::Shot, at),
                Shot::Spark { at, .. } => (Item::Spark, at),
            };
            self.show_item(item, middle, frame);
        }
        for &(_, corner) in &world.gems {
            self.show(self.item(Item::Gem), self.on_screen(corner), frame);
        }
        for drifter in &world.drifters {
            self.draw_drifter(drifter, frame);
        }
        self.draw_base(world, frame);
        let climb = world.since_boarding.map_or(0, |frames| i32::from(frames).pow(2) / 64);
        let rocket = &self.rocket[usize::from(climb > 0)];
        self.show(rocket, self.on_screen(ROCKET.min()) - vec2(0, climb), frame);
    }

    fn scroll(&mut self, world: &World) -> PartialUpdateStatus {
        let behind = world.focus() - WIDTH / 2 - self.camera.x;
        // A jump would redraw the whole background, which takes longer than a frame.
        self.camera.x += behind.clamp(-PAN_SPEED, PAN_SPEED);
        self.sky.set_scroll_pos((self.camera.x / 4, 0));
        self.land.set_scroll_pos(self.camera, |tile| {
            let (column, row) =
                ((tile.x as usize).min(COLUMNS - 1), (tile.y as usize).min(ROWS - 1));
            (&scenery::LAND.tiles, scenery::LAND.tile_settings[row * COLUMNS + column])
        })
    }

    fn draw_hero(&self, World { hero, since_boarding, .. }: &World, frame: &mut GraphicsFrame) {
        let is_blinking = hero.dazed & 2 != 0;
        if is_blinking || since_boarding.is_some() {
            return;
        }
        let pose = match hero.velocity.x == Number::new(0) {
            _ if !hero.is_grounded => 3,
            true => 0,
            false => 1 + (hero.body.min().x.floor() as usize / 8) % 2,
        };
        Object::new(self.hero[pose].clone())
            .set_pos(self.on_screen(hero.body.min()))
            .set_hflip(hero.facing < 0)
            .show(frame);
    }

    fn draw_drifter(&self, drifter: &Drifter, frame: &mut GraphicsFrame) {
        let corner = self.on_screen(drifter.position.to_point()) - vec2(16, 16);
        let sprite = &self.drifters[drifter.model];
        let Some(rotor) = &drifter.rotor else { return self.show(sprite, corner, frame) };
        if is_visible(corner) {
            let matrix = AffineMatrixObject::new(screen_to_sprite(rotor.angle));
            ObjectAffine::new(sprite.clone(), matrix, AffineMode::Affine)
                .set_pos(corner)
                .show(frame);
        }
    }

    fn draw_base(&self, world: &World, frame: &mut GraphicsFrame) {
        self.show(&self.crusher, self.on_screen(world.crusher.body.min()), frame);
        self.show(&self.lift, self.on_screen(world.lift.body.min()), frame);
        if let Some(ball) = &world.sentry.ball {
            self.show_item(Item::Ball, ball.body.center(), frame);
        }
        if world.sentry.sees_hero && world.since_boarding.is_none() {
            self.show_item(Item::OpenEye, SENTRY, frame);
            let Vector { x, y } = world.hero.hand() - SENTRY;
            for dot in 1..8 {
                self.show_item(Item::Gaze, SENTRY + Vector::new(x * dot / 8, y * dot / 8), frame);
            }
        } else {
            self.show_item(Item::ShutEye, SENTRY, frame);
        }
    }

    fn show_item(&self, item: Item, middle: Point<Number>, frame: &mut GraphicsFrame) {
        self.show(self.item(item), self.on_screen(middle) - vec2(4, 4), frame);
    }

    fn item(&self, item: Item) -> &SpriteVram {
        &self.items[item as usize]
    }

    fn on_screen(&self, point: Point<Number>) -> Vector2D<i32> {
        Vector2D::from(point).round() - self.camera
    }

    fn show(&self, sprite: &SpriteVram, corner: Vector2D<i32>, frame: &mut GraphicsFrame) {
        if is_visible(corner) {
            Object::new(sprite.clone()).set_pos(corner).show(frame);
        }
    }
}

fn load<const FRAMES: usize>(tag: &Tag) -> [SpriteVram; FRAMES] {
    core::array::from_fn(|i| tag.sprite(i).into())
}

/// A sprite that is far off the screen would wrap around onto it.
fn is_visible(corner: Vector2D<i32>) -> bool {
    (-32..WIDTH).contains(&corner.x) && (-32..HEIGHT).contains(&corner.y)
}

/// The hardware wants the inverse of the turn.
fn screen_to_sprite(angle: Angle) -> AffineMatrix<Num<i32, 8>> {
    AffineMatrix::from_rotation(Num::from_raw(((-angle).to_bits() >> 24) as i32))
}
