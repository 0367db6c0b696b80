//! The edit that mends a program.
