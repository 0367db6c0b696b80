//! An offline judge for grid-search problems. It returns data and prints nothing.
