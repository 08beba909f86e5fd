//! The scoreboard, over HTTP and from its command line.

mod boards;
mod durability;
mod hostile;
mod hosting;

/// Runs each test function on SQLite, and again on PostgreSQL.
macro_rules! on_both_databases {
    ($($test:ident),* $(,)?) => {
        mod sqlite {
            $(#[test] fn $test() { super::$test(&crate::harness::Database::sqlite()); })*
        }
        mod postgres {
            $(#[test] fn $test() { super::$test(&crate::harness::Database::postgres()); })*
        }
    };
}
use on_both_databases;
