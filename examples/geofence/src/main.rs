//! Watches a track of fixes against a fence that can be replaced in flight.

#![no_std]
#![no_main]

mod fence;
mod flight;
mod map;

// Links in the critical section and the transport that defmt needs.
use {cortex_m as _, defmt_semihosting as _};

use defmt::{error, info, warn};
use edgesweep::Segment;
use semihosting::process::exit;

use fence::{Fence, Margin, Upload};
use map::Position;

const MARGIN_CM: i32 = 1_000;

/// What the radio and the receiver deliver.
enum Message<'a> {
    Upload(Upload<'a>),
    Fix(Status, Position),
}

/// What the receiver says of its fix. Without one it still sends a position: 0, 0, or a stale one.
#[derive(Clone, Copy, PartialEq)]
enum Status {
    NoFix,
    Valid,
}

#[derive(Default)]
struct Monitor {
    fence: Option<Fence>,
    /// In degrees, since a new fence brings a new map.
    last_fix: Option<Position>,
}

impl Monitor {
    fn upload(&mut self, upload: &Upload) {
        match Fence::new(upload) {
            Ok(fence) => {
                self.fence = Some(fence);
                info!("upload in force, keep-out zones: {}", upload.keep_out.len());
            }
            Err((part, fault)) => error!("upload refused, nothing changed: {}: {}", part, fault),
        }
    }

    fn fix(&mut self, status: Status, fix: Position) {
        if status == Status::NoFix {
            return warn!("fix ignored: the receiver has none");
        }
        if !fix.is_on_earth() {
            return warn!("fix ignored: {}, {} is not on earth", fix.latitude, fix.longitude);
        }
        let last_fix = self.last_fix.replace(fix);
        let Some(fence) = &self.fence else {
            return warn!("fix not checked: there is no fence");
        };

        let here = fence.map.place(fix);
        match fence.breach(&here) {
            None => info!("fix {} cm is allowed", here),
            Some(part) => error!("fix {} cm breaches {}", here, part),
        }

        match fence.margin(here) {
            Ok(Margin { distance_cm, part }) => {
                info!("  signed distance {} cm, to {}", distance_cm, part)
            }
            Err(error) => warn!("  no distance: {}", error),
        }

        // Two allowed fixes can have a corner or a whole zone between them.
        let leg = Segment::new(fence.map.place(last_fix.unwrap_or(fix)), here);
        if let Some(part) = fence.breach(&leg) {
            error!("  the leg to it breaches {}", part);
        } else if let Some(part) = fence.near(&leg, MARGIN_CM) {
            warn!("  the leg to it comes within {} cm of {}", MARGIN_CM, part);
        }
    }
}

#[cortex_m_rt::entry]
fn main() -> ! {
    let mut monitor = Monitor::default();
    for message in flight::MESSAGES {
        match message {
            Message::Upload(upload) => monitor.upload(upload),
            Message::Fix(status, fix) => monitor.fix(*status, *fix),
        }
    }
    exit(0)
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    error!("{}", defmt::Display2Format(info));
    exit(1)
}
