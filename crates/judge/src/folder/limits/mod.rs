//! Cases at the limits, made from the validator.
