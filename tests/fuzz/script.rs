//! Turns the fuzzer's bytes into figures, so that a small change to one is a small change to the other.

use libfuzzer_sys::arbitrary::{Arbitrary, Unstructured};

use crate::oracle::{Figure, Format, Real, Spot, power_of_two, real};

/// A coordinate is the origin, plus some cells, plus some nudges. So ties and near ties are common,
/// at any scale and anywhere in the range.
pub struct Script<'a> {
    bytes: Unstructured<'a>,
    format: Format,
    origin: Spot,
    cell: Real,
    nudge: Real,
}

impl<'a> Script<'a> {
    pub fn new(format: Format, bytes: &'a [u8]) -> Self {
        let (bytes, origin) = (Unstructured::new(bytes), Spot::new(0, 0));
        let mut script = Self { bytes, format, origin, cell: Real::ZERO, nudge: Real::ZERO };
        script.origin = Spot::new(script.value(), script.value());
        script.cell = script.value() + format.least_step();
        script.nudge = script.value() + format.least_step();
        script
    }

    pub fn seed(&mut self) -> u64 {
        self.take()
    }

    pub fn spot(&mut self) -> Spot {
        let offset = self.offset();
        let Spot { x, y } = &self.origin + &offset;
        Spot::new(self.format.saturate(&x), self.format.saturate(&y))
    }

    pub fn offset(&mut self) -> Spot {
        Spot::new(self.length(), self.length())
    }

    /// Polygons are simple, and anything else may be degenerate.
    pub fn figure(&mut self) -> Figure {
        let (choice, first) = (self.take::<u8>(), self.spot());
        let count = usize::from(choice / 8);
        let figure = match choice % 8 {
            0 => Figure::Point(first.clone()),
            1 => Figure::Segment(first.clone(), self.spot()),
            2 => Figure::Aabb(first.clone(), self.spot()),
            4 if count % 2 == 1 => match (self.spot(), self.length()) {
                (end, radius) if radius > Real::ZERO => Figure::Capsule(first.clone(), end, radius),
                (end, _) => Figure::Segment(first.clone(), end),
            },
            3 | 4 => Figure::Circle(first.clone(), self.length().max(Real::ZERO)),
            5 => Figure::Path(
                [first.clone()].into_iter().chain((0..=count % 6).map(|_| self.spot())).collect(),
            ),
            6 if count >= 24 => self.region(&first),
            6 => self.polygon(&first, count % 8, Figure::is_convex),
            _ => self.polygon(&first, count.saturating_sub(16), Figure::is_simple),
        };
        if figure.fits(self.format) { figure } else { Figure::Point(first) }
    }

    /// Keeps each ring that leaves the region valid.
    fn region(&mut self, first: &Spot) -> Figure {
        let mut rings = vec![self.polygon(first, 2, Figure::is_simple)];
        for _ in 0..3 {
            let start = self.spot();
            let ring = self.polygon(&start, 0, Figure::is_simple);
            if ring.has_area() && rings.iter().all(|other| ring.is_beside(other)) {
                rings.push(ring);
            }
        }
        if rings[0].has_area() {
            Figure::Region(rings.iter().map(Figure::vertices).collect())
        } else {
            rings.remove(0)
        }
    }

    /// Grows a triangle by each vertex for which some place in the ring is acceptable.
    fn polygon(&mut self, first: &Spot, more: usize, accept: fn(&Figure) -> bool) -> Figure {
        let mut spots = vec![first.clone(), self.spot(), self.spot()];
        if Figure::Path(spots.clone()).is_flat() {
            return Figure::Path(spots);
        }
        for _ in 0..more {
            let (spot, mut places) = (self.spot(), (1..=spots.len()).collect::<Vec<_>>());
            places.sort_by_cached_key(|&place| spots[place - 1].distance_squared(&spot));
            let grown = |&place: &usize| {
                [&spots[..place], std::slice::from_ref(&spot), &spots[place..]].concat()
            };
            let mut rings = places.iter().take(2).map(grown);
            spots = rings.find(|ring| accept(&Figure::Polygon(ring.clone()))).unwrap_or(spots);
        }
        Figure::Polygon(spots)
    }

    fn length(&mut self) -> Real {
        let (cells, nudges) = (self.take::<i8>(), self.take::<i8>());
        let nudges = if nudges.unsigned_abs() < 64 { nudges % 4 } else { 0 };
        self.format.saturate(&(&self.cell * real(cells.into()) + &self.nudge * real(nudges.into())))
    }

    /// Of any magnitude.
    fn value(&mut self) -> Real {
        let (digits, power) = (real(self.take::<i32>().into()), i32::from(self.take::<i16>()));
        let exponent = match self.format {
            Format::Grid { bits, frac } => power.rem_euclid(bits) - frac,
            Format::Float { max_exp, .. } if power % 4 == 3 => power / 4 % (max_exp + 60),
            Format::Float { .. } => power / 4 % 32,
        };
        self.format.saturate(&(digits * power_of_two(exponent - 31)))
    }

    /// Zero once the bytes run out.
    fn take<T: Arbitrary<'a> + Default>(&mut self) -> T {
        self.bytes.arbitrary().unwrap_or_default()
    }
}
