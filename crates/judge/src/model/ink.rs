//! The names of the pieces of a picture.

/// What a piece of a picture is, so that it can be given a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ink {
    /// Words.
    Text,
    /// A wall.
    Wall,
    /// An open cell with nothing to tell.
    Floor,
    /// The route.
    Route,
    /// The start or the goal.
    End,
    /// The wall that the route breaks.
    Broken,
    /// A cell that the route enters more than once.
    Revisit,
    /// A key that is picked up.
    Key,
    /// A door that is opened.
    Door,
    /// A door that is met, and stays locked.
    Locked,
    /// A document that is reached.
    Document,
    /// A cell that cannot be reached.
    Unreached,
}
