//! The search for one edit that mends a program.
