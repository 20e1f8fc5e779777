//! Five-field cron expressions.

use crate::base::text::Quoted;

const FIELDS: [(&str, u64, u64); 5] =
    [("minute", 0, 59), ("hour", 0, 23), ("day of month", 1, 31), ("month", 1, 12), ("day of week", 0, 7)];
const LONGEST_MONTHS: [u64; 12] = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

pub(crate) struct Schedule {
    /// For each field, its values as bits.
    values: [u64; 5],
    /// Items such as `5/15`, which schedulers read differently, each with its plain spelling.
    pub open_steps: Vec<(String, String)>,
    weekday_is_restricted: bool,
}

impl Schedule {
    /// Parses an expression that has five fields. The error says which item is wrong.
    pub(crate) fn parse(text: &str) -> Result<Schedule, String> {
        let weekday_is_restricted = !text.rsplit(' ').next().is_some_and(|field| field.starts_with('*'));
        let mut schedule = Schedule { values: [0; 5], open_steps: Vec::new(), weekday_is_restricted };
        for ((field, (name, min, max)), values) in text.split(' ').zip(FIELDS).zip(&mut schedule.values) {
            for item in field.split(',') {
                let (first, last, step) =
                    span(item, min, max).map_err(|why| format!("the {name} {} {why}", Quoted(field)))?;
                if last.is_none() && step.is_some() {
                    schedule.open_steps.push((item.to_owned(), item.replacen('/', &format!("-{max}/"), 1)));
                }
                let last = last.unwrap_or(if step.is_some() { max } else { first });
                let ticks = (first..=last).filter(|value| (value - first).is_multiple_of(step.unwrap_or(1)));
                *values |= ticks.fold(0, |bits, value| bits | 1 << value);
            }
        }
        Ok(schedule)
    }

    /// Whether no date fits, as on 31 February. Cron also fires on a restricted weekday, whatever the day of month.
    pub(crate) fn never_fires(&self) -> bool {
        let [_, _, days, months, _] = self.values;
        let first_day = u64::from(days.trailing_zeros());
        let has_date = (1..).zip(LONGEST_MONTHS).any(|(month, length)| months & 1 << month != 0 && first_day <= length);
        !has_date && !self.weekday_is_restricted
    }
}

/// An item's first value, its last if it is a range, and its step if it has one.
fn span(item: &str, min: u64, max: u64) -> Result<(u64, Option<u64>, Option<u64>), String> {
    let number = |digits: &str| match digits {
        _ if item.is_empty() => Err("has an empty item".to_owned()),
        _ if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) => {
            Err("is not made of *, numbers and ranges such as 1-5, each with an optional /step".to_owned())
        }
        _ => Ok(digits.parse().unwrap_or(u64::MAX)),
    };
    let value = |digits| match number(digits)? {
        value if (min..=max).contains(&value) => Ok(value),
        _ => Err(format!("is outside {min} to {max}")),
    };
    let (range, step) = match item.split_once('/') {
        Some((range, step)) => (range, Some(number(step)?)),
        None => (item, None),
    };
    let (first, last) = match range.split_once('-') {
        Some((first, last)) => (value(first)?, Some(value(last)?)),
        None if range == "*" => (min, Some(max)),
        None => (value(range)?, None),
    };
    if step == Some(0) {
        Err("has a step of zero".to_owned())
    } else if last.is_some_and(|last| last < first) {
        Err("has a range that runs backwards".to_owned())
    } else {
        Ok((first, last, step))
    }
}

/// Help for an expression that is not five numeric fields.
pub(crate) fn shape_help(text: &str) -> Option<String> {
    let help = match text.split_whitespace().count() {
        _ if text.starts_with('@') => "shorthands are not supported; @daily is \"0 0 * * *\"",
        6 | 7 => "there is no field for seconds or years: minute, hour, day of month, month, day of week",
        5 if text.contains(|c: char| c.is_ascii_alphabetic()) => {
            "write days and months as numbers: Sunday is 0 or 7, January is 1"
        }
        5 if text.contains('?') => "write * in place of ?",
        5 => return None,
        _ => "the fields are minute, hour, day of month, month and day of week",
    };
    Some(help.to_owned())
}
