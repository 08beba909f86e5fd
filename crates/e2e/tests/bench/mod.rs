//! Timings, beside the peers where they are to be had.
