//! The properties that say whether and how something collides.

use tiled::PropertyValue;

use crate::error::{Result, refuse};
use crate::scene::Traits;

/// Those that have been set. The rest come from whatever is around.
#[derive(Clone, Copy, Debug, Default)]
pub struct Properties {
    /// Whether it is baked at all.
    pub solid: Option<bool>,
    pub one_way: Option<Option<[i8; 2]>>,
    layers: Option<u32>,
    sensor: Option<bool>,
}

impl Properties {
    pub fn read(all: &tiled::Properties) -> Result<Self> {
        // Sorted, so that the same file always gives the same message.
        let mut all: Vec<_> = all.iter().map(|(name, value)| (name, text_of(value))).collect();
        all.sort();
        let mut found = Self::default();
        for (name, value) in all {
            let word = value.trim().to_lowercase();
            let expected = |what: &str| refuse!("the property {name:?} is {value:?}, not {what}");
            let flag = match &*word {
                "true" | "1" => Some(true),
                "false" | "0" => Some(false),
                _ => None,
            };
            match &*name.to_lowercase().replace(['-', '_', ' '], "") {
                "solid" | "sensor" if flag.is_none() => return expected("true or false"),
                "solid" => found.solid = flag,
                "sensor" => found.sensor = flag,
                "oneway" => {
                    found.one_way = Some(match (&*word, flag) {
                        (_, Some(false)) => None,
                        ("up", _) | (_, Some(true)) => Some([0, -1]),
                        ("down", _) => Some([0, 1]),
                        ("left", _) => Some([-1, 0]),
                        ("right", _) => Some([1, 0]),
                        _ => return expected("true, false, up, down, left or right"),
                    })
                }
                "layers" => match bits(&word) {
                    Some(layers @ 1..) => found.layers = Some(layers),
                    _ => return expected("a mask of 32 bits that is not 0, such as 6 or 0b110"),
                },
                _ => {}
            }
        }
        // Nobody would think to call a sensor solid.
        found.solid = if found.sensor == Some(true) { Some(true) } else { found.solid };
        Ok(found)
    }

    pub fn or(self, outer: Self) -> Self {
        Self {
            solid: self.solid.or(outer.solid),
            one_way: self.one_way.or(outer.one_way),
            layers: self.layers.or(outer.layers),
            sensor: self.sensor.or(outer.sensor),
        }
    }

    pub fn traits(self) -> Traits {
        Traits {
            one_way: self.one_way.flatten(),
            layers: self.layers.unwrap_or(Traits::PLAIN.layers),
            is_sensor: self.sensor == Some(true),
        }
    }
}

fn text_of(value: &PropertyValue) -> String {
    match value {
        PropertyValue::BoolValue(flag) => flag.to_string(),
        // Tiled's integers are signed, so the top layer's bit makes one negative.
        PropertyValue::IntValue(bits) => bits.cast_unsigned().to_string(),
        PropertyValue::FloatValue(number) => number.to_string(),
        PropertyValue::StringValue(text) => text.clone(),
        _ => "of another type".into(),
    }
}

fn bits(word: &str) -> Option<u32> {
    match word.split_at_checked(2) {
        Some(("0x", digits)) => u32::from_str_radix(digits, 16).ok(),
        Some(("0b", digits)) => u32::from_str_radix(digits, 2).ok(),
        _ => word.parse().ok(),
    }
}
