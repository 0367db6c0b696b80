//! References for popular problems of the archive that have none.
