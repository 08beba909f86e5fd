//! Days and weeks in the host's time zone.

use jiff::{SignedDuration, Timestamp, ToSpan as _, civil::Date, tz::TimeZone};

#[derive(Clone)]
pub struct Calendar {
    pub zone: TimeZone,
    pub grace: SignedDuration,
}

impl Calendar {
    pub fn day_of(&self, moment: Timestamp) -> Date {
        self.zone.to_datetime(moment).date()
    }

    pub fn today(&self) -> Date {
        self.day_of(Timestamp::now())
    }

    /// When each period began, in the order of `Period`.
    pub fn period_starts(&self, now: Timestamp) -> [Timestamp; 3] {
        let today = self.day_of(now);
        let monday = today.saturating_sub(i64::from(today.weekday().to_monday_zero_offset()).days());
        [Timestamp::MIN, self.start_of(monday), self.start_of(today)]
    }

    pub fn end_of(&self, day: Date) -> Timestamp {
        self.start_of(day.saturating_add(1.day()))
    }

    /// When a day's challenge stops taking runs, and its replays become public.
    pub fn closing_of(&self, day: Date) -> Timestamp {
        self.end_of(day).checked_add(self.grace).unwrap_or(Timestamp::MAX)
    }

    fn start_of(&self, day: Date) -> Timestamp {
        self.zone.to_timestamp(day.into()).unwrap_or(Timestamp::MAX)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn periods_follow_the_local_clock_across_a_change_to_summer_time() {
        let zone = TimeZone::posix("CET-1CEST,M3.5.0,M10.5.0/3").unwrap();
        let calendar = Calendar { zone, grace: SignedDuration::from_hours(2) };
        let sunday_night: Timestamp = "2027-03-28T21:59:00Z".parse().unwrap();
        let [_, week, day] = calendar.period_starts(sunday_night).map(|start| start.to_string());
        assert_eq!((week.as_str(), day.as_str()), ("2027-03-21T23:00:00Z", "2027-03-27T23:00:00Z"));
        assert_eq!(calendar.closing_of(calendar.day_of(sunday_night)).to_string(), "2027-03-29T00:00:00Z");
    }
}
