//! The references that come with the judge.
