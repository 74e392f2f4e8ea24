//! Timing by the thread's own CPU time, which other programs on the machine hardly disturb.

use std::hint::black_box;
use std::time::Duration;

use cpu_time::ThreadTime;

/// A sample this long dwarfs the cost of reading the clock.
const SAMPLE: Duration = Duration::from_micros(100);
const SAMPLES: u32 = 5;
/// A query that takes this long is timed only once.
const SLOW: Duration = Duration::from_millis(20);

/// The time of one call, in the fastest of a few samples.
pub fn time<Input, Output>(input: &Input, mut query: impl FnMut(&Input) -> Output) -> Duration {
    fastest(&mut || _ = black_box(query(black_box(input))))
}

fn fastest(call: &mut dyn FnMut()) -> Duration {
    let mut sample = |calls: u32| {
        let start = ThreadTime::now();
        (0..calls).for_each(|_| call());
        start.elapsed()
    };
    let mut calls = 1;
    let mut first = sample(calls);
    while first < SAMPLE {
        calls *= 2;
        first = sample(calls);
    }
    if first > SLOW {
        return first / calls;
    }
    (1..SAMPLES).map(|_| sample(calls)).fold(first, Duration::min) / calls
}
