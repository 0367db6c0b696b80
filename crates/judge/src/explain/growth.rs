//! How a program's time grows with its input. It needs no grid.

use std::time::Duration;

use crate::model::{Clue, Text};

/// Time that grows as this power of the size, or a higher one, has more behind it than caches.
const STEEP: f64 = 1.45;
/// Two sizes that are nearer than this say nothing of the power.
const APART: f64 = 1.8;

/// The size of an input, and the time that it took beyond starting up.
pub(crate) type Point = (usize, Duration);

/// Less time than this, beyond starting up, may be noise.
pub(crate) fn noise(start_up: Duration) -> Duration {
    start_up.saturating_mul(2).saturating_add(Duration::from_millis(15))
}

/// How many times larger and slower one run was than another.
pub(crate) struct Growth {
    size: f64,
    time: f64,
}

impl Growth {
    /// From the smallest input that took more than `noise`, to the slowest.
    pub(crate) fn of(points: &[Point], noise: Duration) -> Option<Self> {
        let &(size, time) = points.iter().max_by_key(|&&(_, time)| time)?;
        let small = points.iter().filter(|&&(_, time)| time >= noise).map(|it| it.0).min()?;
        // Of the inputs of about that size, the slowest is the fairest to compare with.
        let peers = points.iter().filter(|it| it.0 <= small + small / 8);
        let &(small, quick) = peers.max_by_key(|&&(_, time)| time)?;
        let growth = Self { size: size as f64 / small as f64, time: time.div_duration_f64(quick) };
        (growth.size >= APART).then_some(growth)
    }

    pub(crate) fn is_steep(&self) -> bool {
        self.time >= self.size.powf(STEEP)
    }

    /// `unit` is what the size counts.
    pub(crate) fn clue(&self, text: Text) -> Clue {
        let (en, ko) = text.both();
        let Self { size, time } = self;
        Clue::new(
            "growth",
            format!(
                "Its time grows faster than the input: {size:.0} times the {en} take {time:.0} times as long, or more. Look inside the main loop for work that goes through a whole list or map: a search, a copy, a removal from the front, a place visited again."
            ),
            format!(
                "시간이 입력보다 빠르게 늘어납니다. {ko} 수가 {size:.0}배일 때 시간은 {time:.0}배 이상입니다. 주 반복문 안에서 리스트나 맵 전체를 훑는 작업(검색, 복사, 맨 앞 원소 삭제, 재방문)을 찾아보세요."
            ),
        )
    }
}
