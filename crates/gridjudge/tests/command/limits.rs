//! Cases at the limits.
